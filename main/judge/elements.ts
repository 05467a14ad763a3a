import type { Rect } from '../../common/inspection';
import { areaOf, centreOf, contains, distance, intersection, type Point } from '../../common/rects';
import { has, isControl, isShape, type SeenElement, type Sight } from '../../common/sight';

export { isShape };

export function isShown(element: SeenElement): boolean {
  return !has(element, 'undrawn');
}

/** The sprites on the screen that moved between the last two looks. */
export function movers({ elements }: Pick<Sight, 'elements'>, view: Rect): SeenElement[] {
  return elements.filter(
    (each) => each.role === 'sprite' && has(each, 'moving') && intersection(each, view),
  );
}

/** What a finger there would mean: a control before anything else, and then the smallest. */
export function elementAt(point: Point, elements: SeenElement[]): SeenElement | undefined {
  return elements
    .filter((each) => contains(each, { ...point, width: 0, height: 0 }))
    .sort((a, b) => Number(isControl(b)) - Number(isControl(a)) || areaOf(a) - areaOf(b))[0];
}

/** A sprite, or words that are no button's label: something that a game might move. */
export function isLoose({ role, parent }: SeenElement): boolean {
  return (role === 'sprite' || role === 'text') && !parent;
}

/** What it is drawn with: a picture and its frame, a shape's colours, or its words. */
export function artOf({ picture, label }: Pick<SeenElement, 'picture' | 'label'>): string {
  return picture ?? label ?? '';
}

/** The frames of one animation are one picture. */
export function pictureOf(art: string): string {
  return art.replace(/@.*/s, '');
}

/** Its picture without the frame, and nothing for words. */
export function sheetOf({ picture = '' }: Pick<SeenElement, 'picture'>): string {
  return pictureOf(picture);
}

/** Empty for anything but a drawn shape. */
export function coloursOf(art: string): string[] {
  return art.startsWith('shape ') ? (art.slice(6).match(/[^\s(]+(\([^)]*\))?/g) ?? []) : [];
}

/** What a person would call it. */
export function nameOf({ label, file, picture, shape, id }: SeenElement): string {
  return label ?? file ?? (picture && !isShape({ shape }) ? picture : id);
}

export function isSamePlace(a: Rect, b: Rect, slackPt = 1): boolean {
  return (
    distance(centreOf(a), centreOf(b)) <= slackPt &&
    Math.abs(a.width - b.width) + Math.abs(a.height - b.height) <= 4 * slackPt
  );
}

/** How much of `part` lies in `whole`, from 0 to 1. */
export function shareIn(part: Rect, whole: Rect): number {
  return areaOf(intersection(part, whole)) / (areaOf(part) || 1);
}

/** A sprite as it looks, without its picture's clear margins. */
export function trimmed({ inkBox, ...element }: SeenElement): SeenElement {
  return { ...element, ...inkBox };
}

/** Smaller, for a negative amount. */
export function grown({ x, y, width, height }: Rect, acrossPt: number, downPt = acrossPt): Rect {
  return {
    x: x - acrossPt,
    y: y - downPt,
    width: width + 2 * acrossPt,
    height: height + 2 * downPt,
  };
}
