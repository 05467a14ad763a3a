import { areaOf, boundsOf, centreOf, intersection, union } from '../../../common/rects';
import { MIN_TARGET_PT, type Trait } from '../../../common/sight';
import { fileAt } from '../files';
import { listensForTaps } from '../input';
import { SHELL_TAG } from '../shell';
import {
  borderOf,
  effectsOf,
  isClear,
  NO_EFFECTS,
  styleOfBox,
  styleOfWords,
  type Effects,
} from './dom-style';
import { isRoot, lineage, parentOf, view } from './geometry';
import { visiblePartOf } from './ink';
import type { Thing } from './thing';

const FIELDS =
  'select, textarea, input:not([type=button], [type=submit], [type=reset], [type=image]), [contenteditable]';
const CONTROLS = `button, input, a[href], summary, [role=button], ${FIELDS}`;
const MOST_VISITED = 4000;
const LONGEST_STATE = 100;
/** Anything smaller is there only for screen readers or to call up the keyboard. */
const MIN_VISIBLE_PX = 3;
/** An element that listens across this much of the screen is the playing field, not a button. */
const FIELD_SHARE = 0.5;
/** An <svg> this large both ways is a board with things on it, and not one sprite. */
const LEAST_BOARD_PX = 150;
/** An empty element with a border this wide is a shape, such as a triangle or a part of a ring. */
const LEAST_SHAPE_BORDER_PX = 5;

/** Canvases and frames are left to `enter`, so that what is in them keeps its place in the order. */
export function lookAtDom(
  pageScrolls: boolean,
  enter: (element: HTMLCanvasElement | HTMLIFrameElement) => Thing[],
): Thing[] {
  const things: Thing[] = [];
  let visited = 0;
  const visit = (element: Element, owner: Thing | undefined, outer: Effects): void => {
    if (++visited > MOST_VISITED || element.localName === SHELL_TAG) return;
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.opacity === '0') return;
    const isSurface = element instanceof HTMLCanvasElement || element instanceof HTMLIFrameElement;
    const isShown = style.visibility === 'visible' && element.checkVisibility();
    if (isSurface) {
      if (isShown) things.push(...enter(element));
      return;
    }
    const effects = effectsOf(style, outer);
    const own = isShown ? describe(element, style, effects, owner, pageScrolls) : [];
    things.push(...own);
    if (element instanceof SVGSVGElement && own.length > 0 && !isBoard(element)) return;
    const inner = own.find(({ role }) => role === 'button' || role === 'input') ?? owner;
    for (const child of [...(element.shadowRoot?.children ?? []), ...element.children])
      visit(child, inner, effects);
  };
  for (const body of document.querySelectorAll('html > :not(head)'))
    visit(body, undefined, NO_EFFECTS);
  return things;
}

/** An element's words are a thing of their own, since they seldom fill its box. */
const wordKeys = new WeakMap<Element, object>();

function describe(
  element: Element,
  style: CSSStyleDeclaration,
  effects: Effects,
  owner: Thing | undefined,
  pageScrolls: boolean,
): Thing[] {
  const box = boundsOf(element.getBoundingClientRect());
  const words = wordsOf(element);
  const isControl = isControlAt(element, style, owner, areaOf(box));
  const picture =
    pictureOf(element, style, areaOf(box)) ??
    (isControl ? undefined : borderShapeOf(element, style));
  const hasBox = Math.min(box.width, box.height) >= MIN_VISIBLE_PX && (isControl || !!picture);
  if (!hasBox && !words) return [];
  const place = placeOf(element, pageScrolls);
  if (place === 'parked') return [];

  const name = element.id ? `#${element.id}` : undefined;
  const base = { key: element, name, owner, traits: place };
  const fontSize = parseFloat(style.fontSize);
  if (hasBox && isControl) {
    if (isCovered(element)) return [];
    const role = element.matches(FIELDS) ? 'input' : 'button';
    const traits = [...place, ...controlTraits(element)];
    const label = labelOf(element);
    const state = stateOf(element);
    const looks = { picture, style: styleOfBox(element, style, effects, !!words) };
    return [{ ...base, ...box, ...looks, role, traits, label, state, fontSize: words && fontSize }];
  }
  const things: Thing[] = [];
  if (hasBox) {
    const fillsItsBox = element instanceof HTMLImageElement && style.objectFit === 'fill';
    things.push({
      ...base,
      ...box,
      role: 'sprite',
      picture,
      style: styleOfBox(element, style, effects, false),
      visiblePart: fillsItsBox ? visiblePartOf(element, undefined, effects.matrix) : undefined,
    });
  }
  if (words && !(isCovered(element) && style.pointerEvents !== 'none')) {
    const key = wordKeys.get(element) ?? {};
    wordKeys.set(element, key);
    things.push({
      ...base,
      ...words,
      key,
      name: hasBox ? undefined : name,
      role: 'text',
      style: styleOfWords(style, effects),
      fontSize,
    });
  }
  return things;
}

/** Whether the parts of an <svg> are things of their own, as the pads of a Simon game are. */
function isBoard(svg: SVGSVGElement): boolean {
  const { width, height } = svg.getBoundingClientRect();
  return (
    Math.min(width, height) >= LEAST_BOARD_PX || [...svg.querySelectorAll('*')].some(listensForTaps)
  );
}

function borderShapeOf(element: Element, style: CSSStyleDeclaration): string | undefined {
  const isEmpty = element.childElementCount === 0 && textsIn(element).length === 0;
  const colours = isEmpty && borderOf(style, LEAST_SHAPE_BORDER_PX);
  return colours ? `shape ${colours}` : undefined;
}

function isControlAt(
  element: Element,
  style: CSSStyleDeclaration,
  owner: Thing | undefined,
  area: number,
): boolean {
  if (element.matches(':disabled') || isRoot(element) || style.pointerEvents === 'none')
    return false;
  if (element.matches(CONTROLS)) return !isInSentence(element, style);
  const holdsControls = [element, element.shadowRoot].some((each) =>
    each?.querySelector(`${CONTROLS}, canvas`),
  );
  if (area > FIELD_SHARE * areaOf(view()) || holdsControls) return false;
  const points = (each: Element | null): boolean =>
    !!each && getComputedStyle(each).cursor === 'pointer';
  // One listener on a parent may serve a row of buttons, each of which then shows a hand.
  if (listensForTaps(element)) return points(element) || ![...element.children].some(points);
  const isHeard = [...lineage(element), document, window].some(listensForTaps);
  return !owner && isHeard && style.cursor === 'pointer' && !points(parentOf(element));
}

function isInSentence(control: Element, { display }: CSSStyleDeclaration): boolean {
  return display === 'inline' && textsIn(control.parentElement).length > 0;
}

function textsIn(element: Element | null): Text[] {
  return [...(element?.childNodes ?? [])].filter(
    (node): node is Text => node instanceof Text && node.data.trim() !== '',
  );
}

function wordsOf(
  element: Element,
): Pick<Thing, 'x' | 'y' | 'width' | 'height' | 'label'> | undefined {
  const texts = textsIn(element);
  const range = new Range();
  const boxes = texts.map((text) => {
    range.selectNodeContents(text);
    return range.getBoundingClientRect();
  });
  if (!boxes.some(({ width }) => width > 0)) return undefined;
  return { ...union(boxes), label: texts.map(({ data }) => data).join(' ') };
}

function labelOf(control: Element): string {
  const { value, placeholder } =
    control instanceof HTMLInputElement ? control : { value: '', placeholder: '' };
  const shown = control instanceof HTMLElement ? control.innerText : control.textContent;
  const described =
    control.querySelector('img[alt]')?.getAttribute('alt') ?? control.getAttribute('title');
  return control.ariaLabel ?? (shown.trim() || value || placeholder || (described ?? ''));
}

/** Whatever a page would change to light a button or switch it. */
function stateOf(control: Element): string | undefined {
  const names = ['data-state', 'aria-pressed', 'aria-checked', 'class'];
  const state = names.map((name) => control.getAttribute(name)).find(Boolean);
  return state?.slice(0, LONGEST_STATE);
}

function pictureOf(element: Element, style: CSSStyleDeclaration, area: number): string | undefined {
  if (element instanceof HTMLImageElement)
    return fileAt(element.currentSrc || element.src) ?? 'picture';
  if (element instanceof SVGSVGElement)
    return !element.ownerSVGElement && area < FIELD_SHARE * areaOf(view()) && !isBoard(element)
      ? 'drawing'
      : undefined;
  if (element instanceof SVGImageElement) return fileAt(element.href.baseVal);
  if (element instanceof SVGUseElement) return element.href.baseVal.replace(/.*#/, '');
  if (element instanceof SVGGeometryElement) return `shape ${style.fill}`;
  const address = /url\("(.*?)"\)/.exec(style.backgroundImage)?.[1];
  if (address) {
    const isSheet = /px/.test(style.backgroundPosition);
    return `${fileAt(address) ?? 'picture'}${isSheet ? `@${style.backgroundPosition}` : ''}`;
  }
  const glyph = element.hasChildNodes() ? undefined : generatedIn(element);
  if (glyph) return glyph;
  if (style.backgroundImage !== 'none') return `shape ${coloursIn(style.backgroundImage)}`;
  return isClear(style.backgroundColor) ? undefined : `shape ${style.backgroundColor}`;
}

/** What a style sheet puts into an empty element, such as an emoji or an icon font's sign. */
function generatedIn(element: Element): string | undefined {
  const contents = ['::before', '::after'].map((part) => getComputedStyle(element, part).content);
  return contents.map((content) => /^"(.+)"$/.exec(content)?.[1]).find(Boolean);
}

function coloursIn(gradient: string): string {
  return [...new Set(gradient.match(/rgba?\([^)]*\)/g) ?? ['gradient'])].slice(0, 4).join(' ');
}

function hits(element: Element, x: number, y: number): boolean {
  const hit = (element.getRootNode() as Document).elementFromPoint(x, y);
  return element.contains(hit) || hit?.closest('label')?.control === element;
}

function isCovered(element: Element): boolean {
  const shown = intersection(element.getBoundingClientRect(), view());
  if (!shown) return false;
  const { x, y } = centreOf(shown);
  const top = (element.getRootNode() as Document).elementFromPoint(x, y);
  if (hits(element, x, y) || top?.contains(element)) return false;
  // A sprite that passes over it, or a clear layer over words, hides nothing for long.
  const isLayer = areaOf(top?.getBoundingClientRect()) > 2 * areaOf(shown);
  return (
    element.matches(CONTROLS) ||
    (isLayer &&
      lineage(top).some(
        (layer) =>
          !layer.contains(element) && pictureOf(layer, getComputedStyle(layer), 0) !== undefined,
      ))
  );
}

function controlTraits(control: Element): Trait[] {
  const { x, y } = centreOf(control.getBoundingClientRect());
  const reach = (MIN_TARGET_PT - 1) / 2 / view().scale;
  const isPadded = [-reach, reach].every(
    (by) => hits(control, x + by, y) && hits(control, x, y + by),
  );
  return [
    ...(isPadded ? ['padded' as const] : []),
    ...(control.matches('a') ? ['link' as const] : []),
  ];
}

/** How it can be brought into view. One that is moved or folded away on purpose is parked. */
function placeOf(element: Element, pageScrolls: boolean): Trait[] | 'parked' {
  const box = element.getBoundingClientRect();
  const isOff = !intersection(box, view());
  for (const outer of lineage(element)) {
    if (isRoot(outer)) break;
    const { overflow, position, transform, translate } = getComputedStyle(outer);
    const frame = outer.getBoundingClientRect();
    if (outer !== element && /auto|scroll/.test(overflow)) {
      const overflows =
        outer.scrollHeight > outer.clientHeight || outer.scrollWidth > outer.clientWidth;
      if (overflows && intersection(frame, view())) return ['scrolls'];
    }
    const isClipped = outer !== element && overflow !== 'visible' && !intersection(box, frame);
    if (isClipped && areaOf(frame) < FIELD_SHARE * areaOf(view())) return 'parked';
    const isMoved = transform !== 'none' || translate !== 'none' || position === 'fixed';
    if (isOff && isMoved && !intersection(frame, view())) return 'parked';
    if (position === 'fixed') return [];
  }
  if (isOff && (box.right <= 0 || box.bottom + scrollY <= 0)) return 'parked';
  return pageScrolls ? ['in-flow'] : [];
}
