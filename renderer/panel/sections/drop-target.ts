import { box, element, hint } from '../controls/dom';
import { icon } from '../controls/icons';

/** Covers the whole panel while files are held over it. */
export function dropTarget(): HTMLElement {
  const words = [element('strong', {}, 'Drop to open'), hint('Folders, zips or HTML files')];
  const target = box('drop-target', box('invitation', icon('drop'), ...words));
  target.hidden = true;
  for (const type of ['dragenter', 'dragover'] as const) {
    window.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      event.dataTransfer.dropEffect = 'copy';
      target.hidden = false;
    });
  }
  window.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) target.hidden = true;
  });
  window.addEventListener('drop', (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    target.hidden = true;
    if (files.length === 0) return;
    event.preventDefault();
    void window.lilypadBridge.openDropped(files);
  });
  return target;
}
