import { element } from './dom';
import { icon, type IconName } from './icons';

export interface Button {
  element: HTMLButtonElement;
  relabel(label: string, picture: IconName): void;
}

/** An `icon` button shows its label only as a tooltip. */
export function button(
  label: string,
  picture: IconName,
  press: () => unknown,
  look: 'plain' | 'primary' | 'icon' = 'plain',
): Button {
  const made = element('button', { className: look, onclick: () => void press() });
  const relabel = (text: string, name: IconName): void => {
    if (made.ariaLabel === text) return;
    made.ariaLabel = text;
    if (look === 'icon') made.title = text;
    made.replaceChildren(icon(name), look === 'icon' ? '' : text);
  };
  relabel(label, picture);
  return { element: made, relabel };
}
