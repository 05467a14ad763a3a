import type { Rect } from '../../common/inspection';
import { areaOf, centreOf, contains, distance, intersection, overhang } from '../../common/rects';
import { has, type SeenElement } from '../../common/sight';
import { quote } from '../../common/text/wording';
import { nameOf } from './elements';
import type { Doubt } from './rules';
import { says } from './words';

/** Less than the first is rounding. Up to the second may be a picture's clear margin. */
export const OVER_PT = { rounding: 2, margin: 6 };
/** Less than this share of the smaller button is only a corner or an edge. */
export const GRAZE_SHARE = 0.1;

export interface Overlap {
  a: SeenElement;
  b: SeenElement;
  shared: Rect;
  /** Of the smaller of the two, from 0 to 1. */
  share: number;
  doubt?: Doubt;
}

/** The pairs that lie over one another, apart from what belongs inside another of `all`. */
export function overlapsAmong(compared: SeenElement[], all = compared): Overlap[] {
  const parents = new Map(all.map(({ id, parent }) => [id, parent]));
  const belongsIn = (inner: SeenElement, outer: SeenElement): boolean => {
    const ancestors = new Set<string>();
    for (let id = inner.parent; id !== undefined && !ancestors.has(id); id = parents.get(id))
      ancestors.add(id);
    return ancestors.has(outer.id);
  };
  return compared.flatMap((a, index) =>
    compared.slice(index + 1).flatMap((b) => {
      const overlap = overlapOf(a, b);
      return overlap && !belongsIn(a, b) && !belongsIn(b, a) ? overlap : [];
    }),
  );
}

function overlapOf(a: SeenElement, b: SeenElement): Overlap | undefined {
  const shared = intersection(a, b);
  if (!shared) return undefined;
  const overlap = { a, b, shared, share: areaOf(shared) / Math.min(areaOf(a), areaOf(b)) };
  if (has(a, 'described') && has(b, 'described')) return overlap;
  const depth = Math.min(shared.width, shared.height);
  if (depth <= OVER_PT.rounding) return undefined;
  // A button wholly on another is one on a panel, or one in two layers, unless their words differ.
  if (contains(a, b) || contains(b, a))
    return haveOwnWords(a, b) ? { ...overlap, doubt: 'stacked' } : undefined;
  const isSlight = depth <= OVER_PT.margin || overlap.share < GRAZE_SHARE || mayBeRound(overlap);
  return isSlight ? { ...overlap, doubt: 'slight' } : overlap;
}

function haveOwnWords({ label: a }: SeenElement, { label: b }: SeenElement): boolean {
  return Boolean(a && b && !(says(a, b) && says(b, a)));
}

/** The boxes of round buttons meet at their corners, though the buttons do not. */
function mayBeRound({ a, b, share }: Overlap): boolean {
  const isSquare = ({ width, height }: Rect): boolean => Math.abs(width - height) < 0.1 * width;
  const isApart = distance(centreOf(a), centreOf(b)) >= (a.width + b.width) / 2 - OVER_PT.rounding;
  return isSquare(a) && isSquare(b) && isApart && share < 0.15;
}

/** Something that does not fit on a screen, as a rubric tells it. */
export interface Misfit {
  /** A clause, such as `"Play" runs 12 pt past the bottom edge`. */
  says: string;
  boxes: Rect[];
  /** It may be none. */
  isDoubtful: boolean;
}

export function offScreen(name: string, box: Rect, view: Rect): Misfit[] {
  const over = overhang(box, view);
  if (!over || over.by <= OVER_PT.rounding) return [];
  const clause = intersection(box, view)
    ? `${name} runs ${Math.round(over.by)} pt past the ${over.edge} edge`
    : `${name} is off the screen`;
  return [{ says: clause, boxes: [box], isDoubtful: over.by <= OVER_PT.margin }];
}

/** Buttons that are not wholly on the screen, or lie over one another. */
export function misfitsAmong(buttons: SeenElement[], view: Rect): Misfit[] {
  const name = (button: SeenElement): string => quote(nameOf(button));
  return [
    ...buttons.flatMap((button) => offScreen(name(button), button, view)),
    ...overlapsAmong(buttons).map(({ a, b, doubt }) => ({
      says: `${name(a)} overlaps ${name(b)}`,
      boxes: [a, b],
      isDoubtful: doubt !== undefined,
    })),
  ];
}
