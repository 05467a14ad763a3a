import { areaOf, boundsOf, intersection } from '../../../common/rects';
import type { Trait } from '../../../common/sight';
import { SHELL_TAG } from '../shell';
import { controlTraits, FIELDS, isControlAt, coverOf, labelOf, stateOf } from './dom-controls';
import { borderShapeOf, isBoard, looksOf } from './dom-pictures';
import { effectsOf, NO_EFFECTS, styleOfBox, styleOfWords, type Effects } from './dom-style';
import { wordsOf, type Words } from './dom-words';
import { boxOf, FIELD_SHARE, isRoot, lineage, styleFor, view } from './geometry';
import { pixelsOf } from './ink';
import { oncePerLook } from './memo';
import { joined } from './style';
import type { Thing } from './thing';

const MOST_VISITED = 4000;
/** Anything smaller is there only for screen readers or to call up the keyboard. */
const MIN_VISIBLE_PX = 3;

interface Walk {
  pageScrolls: boolean;
  /** For each inline element, the text that it has been read as a part of. */
  phrases: Map<Element, Thing>;
}

/** Canvases and frames are left to `enter`, so that what is in them keeps its place in the order. */
export function lookAtDom(
  pageScrolls: boolean,
  enter: (element: HTMLCanvasElement | HTMLIFrameElement) => Thing[],
): Thing[] {
  const things: Thing[] = [];
  const walk: Walk = { pageScrolls, phrases: new Map() };
  let visited = 0;
  const visit = (element: Element, owner: Thing | undefined, outer: Effects): void => {
    if (++visited > MOST_VISITED || element.localName === SHELL_TAG) return;
    const style = styleFor(element);
    if (style.display === 'none' || style.opacity === '0') return;
    const isSurface = element instanceof HTMLCanvasElement || element instanceof HTMLIFrameElement;
    const isShown = style.visibility === 'visible' && element.checkVisibility();
    if (isSurface) {
      if (isShown) things.push(...enter(element));
      return;
    }
    const effects = effectsOf(style, outer);
    const own = isShown ? describe(element, style, effects, owner, walk) : [];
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
  { pageScrolls, phrases }: Walk,
): Thing[] {
  const box = boundsOf(boxOf(element));
  const isControl = isControlAt(element, style, owner);
  const isLargeEnough = Math.min(box.width, box.height) >= MIN_VISIBLE_PX;
  const looks = isLargeEnough
    ? (looksOf(element, style) ?? (isControl ? undefined : borderShapeOf(element, style)))
    : undefined;
  const hasBox = isLargeEnough && (isControl || !!looks);
  // A part of a phrase is listed again only if a rubric or a test can ask for it by its id.
  const phrase = phrases.get(element);
  const mayJoin = (child: Element): boolean =>
    !isControl && !isControlAt(child, styleFor(child), owner);
  const words = phrase && !element.id ? undefined : wordsOf(element, mayJoin);
  if (!hasBox && !words) return [];
  const place = placeOf(element, pageScrolls);
  if (place === 'parked') return [];

  const name = element.id ? `#${element.id}` : undefined;
  const base = { key: element, name, owner, traits: place };
  const cover =
    (hasBox && isControl) || (words && style.pointerEvents !== 'none')
      ? coverOf(element)
      : undefined;
  if (isControl && cover === 'hidden') return [];
  // Pads that a clear layer locks while the game shows its sequence are still seen to light.
  if (hasBox && isControl && !cover) {
    return [
      {
        ...base,
        ...box,
        ...looks,
        role: element.matches(FIELDS) ? 'input' : 'button',
        traits: [...place, ...controlTraits(element)],
        style: styleOfBox(element, style, effects, !!words),
        label: labelOf(element),
        state: stateOf(element),
        fontSize: words && parseFloat(style.fontSize),
      },
    ];
  }
  const things: Thing[] = [];
  if (hasBox && looks) {
    const fillsItsBox = element instanceof HTMLImageElement && style.objectFit === 'fill';
    things.push({
      ...base,
      ...box,
      ...looks,
      role: 'sprite',
      style: styleOfBox(element, style, effects, false),
      visiblePart: fillsItsBox ? pixelsOf(element, undefined, effects.matrix)?.visible : undefined,
    });
  }
  if (words && cover !== 'hidden') {
    const text = {
      ...base,
      ...textOf(element, words, effects),
      name: hasBox ? undefined : name,
      owner: owner ?? phrase,
    };
    for (const source of words.sources) {
      for (const part of lineage(source)) {
        if (part === element) break;
        phrases.set(part, text);
      }
    }
    things.push(text);
  }
  return things;
}

function textOf(element: Element, { sources, ...words }: Words, effects: Effects): Thing {
  const key = wordKeys.get(element) ?? {};
  wordKeys.set(element, key);
  const styles = sources.map((source) => {
    const style = styleFor(source);
    return styleOfWords(style, source === element ? effects : effectsOf(style, effects));
  });
  const fontSize = parseFloat(styleFor(sources[0] ?? element).fontSize);
  return { ...words, key, role: 'text', style: joined(styles), fontSize };
}

const layoutOf = oncePerLook((element: Element) => {
  const { overflow, position, transform, translate } = styleFor(element);
  const isFixed = position === 'fixed';
  return { overflow, isFixed, isMoved: isFixed || transform !== 'none' || translate !== 'none' };
});

/** How it can be brought into view. One that is moved or folded away on purpose is parked. */
function placeOf(element: Element, pageScrolls: boolean): Trait[] | 'parked' {
  const box = boxOf(element);
  const isOff = !intersection(box, view());
  for (const outer of lineage(element)) {
    if (isRoot(outer)) break;
    const { overflow, isFixed, isMoved } = layoutOf(outer);
    const frame = boxOf(outer);
    if (outer !== element && /auto|scroll/.test(overflow)) {
      const overflows =
        outer.scrollHeight > outer.clientHeight || outer.scrollWidth > outer.clientWidth;
      if (overflows && intersection(frame, view())) return ['scrolls'];
    }
    const isClipped = outer !== element && overflow !== 'visible' && !intersection(box, frame);
    if (isClipped && areaOf(frame) < FIELD_SHARE * areaOf(view())) return 'parked';
    if (isOff && isMoved && !intersection(frame, view())) return 'parked';
    if (isFixed) return [];
  }
  if (isOff && (box.right <= 0 || box.bottom + scrollY <= 0)) return 'parked';
  return pageScrolls ? ['in-flow'] : [];
}
