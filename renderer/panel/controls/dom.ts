/** Something that shows a value. Controls are made once and updated, so that focus stays put. */
export interface Control<Value> {
  element: HTMLElement;
  show(value: Value): void;
}

/** Strings among the children become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function box(className: string, ...children: (Node | string)[]): HTMLElement {
  return element('div', { className }, ...children);
}

export function section(title: string, ...children: Node[]): HTMLElement {
  return element('section', { ariaLabel: title }, element('h2', {}, title), ...children);
}

export function row(label: string, ...controls: Node[]): HTMLElement {
  return box('row', element('span', { className: 'label' }, label), ...controls);
}

export function hint(text = ''): HTMLElement {
  return element('p', { className: 'hint' }, text);
}
