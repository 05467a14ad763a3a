import { element } from './dom';
import { rove } from './roving';

/** The bar of tabs, then their pages. */
export function tabs(contents: Record<string, HTMLElement[]>): HTMLElement[] {
  const pairs = Object.entries(contents).map(([name, sections]) => ({
    tab: element('button', { role: 'tab' }, name),
    page: element('div', { role: 'tabpanel', ariaLabel: name }, ...sections),
  }));
  const select = (chosen: number): void =>
    pairs.forEach(({ tab, page }, index) => {
      tab.ariaSelected = String(index === chosen);
      page.hidden = index !== chosen;
    });
  const buttons = pairs.map(({ tab }) => tab);
  buttons.forEach((tab, index) => {
    for (const type of ['focus', 'click']) tab.addEventListener(type, () => select(index));
  });
  rove(buttons, 'ArrowLeft', 'ArrowRight');
  select(0);
  return [element('nav', { role: 'tablist' }, ...buttons), ...pairs.map(({ page }) => page)];
}
