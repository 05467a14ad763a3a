import { button } from '../controls/button';
import { element, section } from '../controls/dom';
import { ask } from '../link';

export function captureSection(): HTMLElement {
  const saved = element('p', { className: 'hint', role: 'status' });
  const screenshot = button('Save Screenshot…', 'camera', async () => {
    const file = await ask('panel:screenshot', null);
    saved.textContent = file ? `Saved as ${file}` : '';
  });
  const sheet = button('This Screen on All Sizes', 'sheet', () => ask('panel:sheet', null));
  return section('Capture', screenshot.element, sheet.element, saved);
}
