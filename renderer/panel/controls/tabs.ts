import { element } from './dom';
import { rove } from './roving';

export interface Tabs<Name> {
  bar: HTMLElement;
  pages: HTMLElement[];
  reveal(name: Name): void;
}

export function tabs<Name extends string>(contents: Record<Name, HTMLElement[]>): Tabs<Name> {
  const pairs = Object.entries<HTMLElement[]>(contents).map(([name, sections]) => ({
    tab: element('button', { role: 'tab' }, name),
    page: element('div', { role: 'tabpanel', ariaLabel: name }, ...sections),
  }));
  const select = (chosen: number): void =>
    pairs.forEach(({ tab, page }, index) => {
      tab.ariaSelected = String(index === chosen);
      tab.tabIndex = index === chosen ? 0 : -1;
      page.hidden = index !== chosen;
    });
  const buttons = pairs.map(({ tab }) => tab);
  buttons.forEach((tab, index) => {
    for (const type of ['focus', 'click']) tab.addEventListener(type, () => select(index));
  });
  rove(buttons, 'ArrowLeft', 'ArrowRight');
  select(0);
  return {
    bar: element('nav', { role: 'tablist' }, ...buttons),
    pages: pairs.map(({ page }) => page),
    reveal(name) {
      const index = Object.keys(contents).indexOf(name);
      // The focus would be lost with the page that it is on.
      const stranded = pairs.some(
        ({ page }, other) => other !== index && page.matches(':focus-within'),
      );
      select(index);
      if (stranded) buttons[index]?.focus();
    },
  };
}
