import type { Rect } from '../../../common/inspection';
import { oncePerLook } from './memo';

/** An element across this much of the screen is the playing field, not a button or a sprite. */
export const FIELD_SHARE = 0.5;

/** The part of the page that is on the screen, in CSS pixels, and the points that each one takes. */
export const view = oncePerLook((): Rect & { scale: number } => {
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  const { width = innerWidth, height = innerHeight } = visualViewport ?? {};
  return { x: offsetLeft, y: offsetTop, width, height, scale };
});

export const boxOf = oncePerLook((element: Element) => element.getBoundingClientRect());

/** It is live, so one serves for as long as the element lasts. */
const styles = new WeakMap<Element, CSSStyleDeclaration>();

export function styleFor(element: Element): CSSStyleDeclaration {
  let style = styles.get(element);
  if (!style) styles.set(element, (style = getComputedStyle(element)));
  return style;
}

export function inPoints(box: Rect): Rect {
  const { x, y, scale } = view();
  return {
    x: (box.x - x) * scale,
    y: (box.y - y) * scale,
    width: box.width * scale,
    height: box.height * scale,
  };
}

/** Has no area when the element is hidden or off the screen. */
export function partInSight(element: Element): Rect {
  const box = boxOf(element);
  const screen = view();
  const x = Math.max(box.x, screen.x);
  const y = Math.max(box.y, screen.y);
  const width = Math.min(box.right, screen.x + screen.width) - x;
  const height = Math.min(box.bottom, screen.y + screen.height) - y;
  const visible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  return visible && width > 0 && height > 0 ? { x, y, width, height } : new DOMRect();
}

export const shareOfScreen = oncePerLook((element: Element): number => {
  const { width, height } = partInSight(element);
  return (width * height) / (view().width * view().height);
});

/** The element, then each one around it. */
export function lineage(element: Element | null): Element[] {
  const all: Element[] = [];
  for (let each = element; each; each = parentOf(each)) all.push(each);
  return all;
}

/** The top of a shadow DOM lies in its host. */
export function parentOf({ parentElement, parentNode }: Element): Element | null {
  return parentElement ?? (parentNode instanceof ShadowRoot ? parentNode.host : null);
}

export const isRoot = (element: Element): boolean => element.matches('html, body');
