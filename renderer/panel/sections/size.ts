import { segments } from '../controls/choices';
import { element, row } from '../controls/dom';
import { field } from '../controls/field';
import { ask, watch } from '../link';

const SCALES = [0.5, 0.75, 1] as const;
const FIT = 'fit';

export function sizeSection(): HTMLElement {
  const custom = field('Custom size', 'panel:size', 'pt');
  custom.input.placeholder = 'e.g. 400x900@3';

  // The workbench treats Fit and 100% alike, so only the panel knows which was chosen.
  let fitChosen = true;
  const percentages = SCALES.map((scale) => ({ id: String(scale), name: `${scale * 100}%` }));
  const scales = segments('Scale', [{ id: FIT, name: 'Fit' }, ...percentages], (id) => {
    fitChosen = id === FIT;
    void ask('panel:adjust', { windowScale: SCALES.find((scale) => String(scale) === id) ?? 1 });
  });

  watch('panel:state', ({ open, scale: { wanted, largest } }) => {
    custom.show(open.find(({ models }) => models.length === 0)?.id ?? '');
    scales.offer((id) => id === FIT || Number(id) <= largest);
    scales.show(wanted > largest || (wanted === 1 && fitChosen) ? FIT : String(wanted));
  });
  return element('section', { ariaLabel: 'Size' }, custom.element, row('Scale', scales.element));
}
