import { areaOf } from '../../../common/rects';
import { fileAt } from '../files';
import { listensForTaps } from '../input';
import { borderOf, isClear } from './dom-style';
import { textsIn } from './dom-words';
import { boxOf, FIELD_SHARE, view } from './geometry';
import { shapeIn, type Thing } from './thing';

/** An <svg> this large both ways is a board with things on it, and not one sprite. */
const LEAST_BOARD_PX = 150;
/** An empty element with a border this wide is a shape, such as a triangle or a part of a ring. */
const LEAST_SHAPE_BORDER_PX = 5;

type Looks = Pick<Thing, 'picture' | 'shape'>;

/** Undefined if it draws nothing of its own. */
export function looksOf(element: Element, style: CSSStyleDeclaration): Looks | undefined {
  if (element instanceof SVGGeometryElement) return shapeIn(style.fill);
  const { backgroundImage, backgroundColor } = style;
  const picture = pictureOf(element, style, backgroundImage);
  if (picture) return { picture };
  if (element instanceof SVGElement) return undefined;
  if (backgroundImage !== 'none') return shapeIn(coloursIn(backgroundImage));
  return isClear(backgroundColor) ? undefined : shapeIn(backgroundColor);
}

function pictureOf(
  element: Element,
  style: CSSStyleDeclaration,
  backgroundImage: string,
): string | undefined {
  if (element instanceof HTMLImageElement)
    return fileAt(element.currentSrc || element.src) ?? 'picture';
  if (element instanceof SVGSVGElement)
    return !element.ownerSVGElement &&
      areaOf(boxOf(element)) < FIELD_SHARE * areaOf(view()) &&
      !isBoard(element)
      ? 'drawing'
      : undefined;
  if (element instanceof SVGImageElement) return fileAt(element.href.baseVal);
  if (element instanceof SVGUseElement) return element.href.baseVal.replace(/.*#/, '');
  const address = /url\("(.*?)"\)/.exec(backgroundImage)?.[1];
  if (address) {
    const isSheet = /px/.test(style.backgroundPosition);
    return `${fileAt(address) ?? 'picture'}${isSheet ? `@${style.backgroundPosition}` : ''}`;
  }
  return element.hasChildNodes() ? undefined : generatedIn(element);
}

/** What a style sheet puts into an empty element, such as an emoji or an icon font's sign. */
function generatedIn(element: Element): string | undefined {
  const contents = ['::before', '::after'].map((part) => getComputedStyle(element, part).content);
  return contents.map((content) => /^"(.+)"$/.exec(content)?.[1]).find(Boolean);
}

function coloursIn(gradient: string): string {
  return [...new Set(gradient.match(/rgba?\([^)]*\)/g) ?? ['gradient'])].slice(0, 4).join(' ');
}

/** Whether the parts of an <svg> are things of their own, as the pads of a Simon game are. */
export function isBoard(svg: SVGSVGElement): boolean {
  const { width, height } = boxOf(svg);
  return (
    Math.min(width, height) >= LEAST_BOARD_PX || [...svg.querySelectorAll('*')].some(listensForTaps)
  );
}

export function borderShapeOf(element: Element, style: CSSStyleDeclaration): Looks | undefined {
  const isEmpty = element.childElementCount === 0 && textsIn(element).length === 0;
  const colours = isEmpty && borderOf(style, LEAST_SHAPE_BORDER_PX);
  return colours ? shapeIn(colours) : undefined;
}
