import { toggle } from '../controls/choices';
import { section } from '../controls/dom';
import { ask, watch } from '../link';

const OVERLAYS = [
  { name: 'safeArea', label: 'Safe area', note: 'Clear of the hardware' },
  { name: 'targets', label: 'Tap targets', note: 'At least 44 pt' },
  { name: 'hitBoxes', label: 'Hit boxes', note: 'What counts as a hit' },
] as const;

export function overlaySection(): HTMLElement {
  const switches = OVERLAYS.map(({ name, label, note }) => {
    const control = toggle(label, note, (shown) => void ask('panel:overlay', { name, shown }));
    watch('panel:state', ({ overlays }) => control.show(overlays[name]));
    return control.element;
  });
  return section('Overlays', ...switches);
}
