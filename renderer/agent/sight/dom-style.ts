import { styleFor } from './geometry';
import { digestOf, factor, styleOf, type StyleParts } from './style';
import { IDENTITY, multiply, placing, type Matrix } from './thing';

const BLACK = 'rgb(0, 0, 0)';
const SIDES = ['top', 'right', 'bottom', 'left'];
const MOST_SVG_PARTS = 40;

/** What an element and those around it do to all that is drawn in it. */
export interface Effects {
  opacity: number;
  filter: string;
  /** Only its turn, flip and scale are kept up. */
  matrix: Matrix;
}

export const NO_EFFECTS: Effects = { opacity: 1, filter: '', matrix: IDENTITY };

export function effectsOf(style: CSSStyleDeclaration, outer: Effects): Effects {
  const { filter, transform, scale, rotate } = style;
  let { matrix } = outer;
  if (rotate !== 'none')
    matrix = multiply(matrix, placing(0, 0, (parseFloat(rotate) * Math.PI) / 180 || 0));
  if (scale !== 'none')
    matrix = multiply(matrix, placing(0, 0, 0, ...scale.split(' ', 2).map(Number)));
  if (transform !== 'none') {
    const { a, b, c, d } = new DOMMatrix(transform);
    matrix = multiply(matrix, { a, b, c, d, tx: 0, ty: 0 });
  }
  return {
    opacity: outer.opacity * Number(style.opacity),
    filter: filter === 'none' ? outer.filter : `${outer.filter} ${filter}`.trim(),
    matrix,
  };
}

export const isClear = (colour: string): boolean => /^rgba\(.*, 0\)$|\/ 0\)$/.test(colour);
const unlessNone = (value: string): string | false => value !== 'none' && value;

/** The colours of the borders that are at least this wide. */
export function borderOf(style: CSSStyleDeclaration, leastPx = 0.1): string {
  if (style.borderStyle === 'none') return '';
  const colours = SIDES.filter(
    (side) => parseFloat(style.getPropertyValue(`border-${side}-width`)) >= leastPx,
  ).map((side) => style.getPropertyValue(`border-${side}-color`));
  return [...new Set(colours)].filter((colour) => !isClear(colour)).join(' ');
}

function effectParts({ opacity, filter, matrix: { a, b, c, d } }: Effects): StyleParts {
  return { opacity: factor(opacity), filter, scale: factor(Math.sqrt(Math.abs(a * d - b * c))) };
}

function wordParts({ color, textShadow }: CSSStyleDeclaration): StyleParts {
  return { colour: color !== BLACK && color, 'text-shadow': unlessNone(textShadow) };
}

function svgParts({
  fillOpacity,
  stroke,
  strokeWidth,
  strokeOpacity,
}: CSSStyleDeclaration): StyleParts {
  return {
    'fill-opacity': factor(Number(fillOpacity)),
    stroke: stroke !== 'none' && `${stroke} ${strokeWidth} ${strokeOpacity}`,
  };
}

function boxParts(style: CSSStyleDeclaration, hasImage: boolean): StyleParts {
  const { backgroundColor, outlineStyle } = style;
  return {
    background: hasImage && !isClear(backgroundColor) && backgroundColor,
    shadow: unlessNone(style.boxShadow),
    border: borderOf(style),
    // The browser's own focus ring is "auto".
    outline: outlineStyle !== 'none' && outlineStyle !== 'auto' && style.outlineColor,
  };
}

function overlayOf(element: Element, part: string): string | undefined {
  const style = getComputedStyle(element, part);
  if (style.content === 'none' || style.display === 'none' || style.visibility !== 'visible')
    return undefined;
  const effects = effectsOf(style, NO_EFFECTS);
  if (effects.opacity === 0) return undefined;
  const overlay = styleOf({
    ...effectParts(effects),
    ...boxParts(style, true),
    ...(style.content === '""' ? {} : wordParts(style)),
    image: style.backgroundImage !== 'none' && digestOf(style.backgroundImage),
  });
  return overlay && `(${overlay})`;
}

/** An <svg> that is listed as one drawing changes when any of its parts does. */
function partsDigest(svg: SVGSVGElement): string {
  const parts = [...svg.querySelectorAll('*')].slice(0, MOST_SVG_PARTS).map((part) => {
    const { fill, fillOpacity, stroke, opacity, filter } = styleFor(part);
    return [fill, fillOpacity, stroke, opacity, filter].join();
  });
  return digestOf(parts.join());
}

export function styleOfWords(style: CSSStyleDeclaration, effects: Effects): string | undefined {
  return styleOf({ ...effectParts(effects), ...wordParts(style) });
}

/** @param hasWords Its words are part of the same thing, as a button's are. */
export function styleOfBox(
  element: Element,
  style: CSSStyleDeclaration,
  effects: Effects,
  hasWords: boolean,
): string | undefined {
  if (element instanceof SVGElement && !(element instanceof SVGSVGElement))
    return styleOf({ ...effectParts(effects), ...svgParts(style) });
  const isPicture = element instanceof HTMLImageElement || element instanceof SVGSVGElement;
  return styleOf({
    ...effectParts(effects),
    ...boxParts(style, isPicture || style.backgroundImage !== 'none'),
    ...(hasWords ? wordParts(style) : {}),
    parts: element instanceof SVGSVGElement && partsDigest(element),
    before: !isPicture && overlayOf(element, '::before'),
    after: !isPicture && overlayOf(element, '::after'),
  });
}
