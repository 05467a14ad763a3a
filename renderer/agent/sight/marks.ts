import type { Rect } from '../../../common/inspection';
import { areaOf, centreOf, contains, distance, intersection, union } from '../../../common/rects';
import { joined } from './style';
import type { Thing } from './thing';

/** One call that drew something, in a drawing that keeps no objects. */
export interface Mark extends Rect {
  kind: 'image' | 'shape' | 'triangle' | 'sector' | 'text';
  /** A picture's name, a colour, or the words. */
  look: string;
  style?: string;
  fontSize?: number;
  opaque?: boolean;
  /** Measured only if somebody looks. */
  visiblePart?(): Rect | undefined;
}

/** A shape across this much of the drawing is scenery, and nothing drawn on it is part of it. */
const SCENERY_SHARE = 0.8;
const MOST_COLOURS = 8;
/** A square up to this share of the width is one dot of pixel art, whose rows have gaps of some dots. */
const DOT = { share: 1 / 40, gap: 8 };
/** The farthest that a thing can move between two looks and still be known, as a share of the width. */
const FARTHEST_SHARE = 0.4;

type Unkeyed = Omit<Thing, 'key'>;

/**
 * Makes things of marks. Shapes that are drawn one on another are one thing, as a car is made of
 * a body and wheels, and each thing is known again at the next look by its picture and place.
 */
export class Sketch {
  private earlier: Thing[] = [];

  thingsOf(marks: Mark[], width: number, { tappable }: { tappable: boolean }): Thing[] {
    const things = clustersOf(marks, width).map((cluster) => thingOf(cluster, tappable));
    this.earlier = recognise(things, this.earlier, FARTHEST_SHARE * width);
    // Copies, since the caller moves them into other units.
    return this.earlier.map((thing) => ({ ...thing }));
  }
}

function clustersOf(marks: Mark[], width: number): Mark[][] {
  const clusters: Mark[][] = [];
  let box: Rect | undefined;
  for (const mark of marks) {
    const last = clusters.at(-1);
    const isScenery = mark.width >= SCENERY_SHARE * width;
    if (
      box &&
      last?.[0] &&
      !isScenery &&
      (belongs(mark, box, last[0], box.width >= SCENERY_SHARE * width) ||
        isNextDot(mark, last.at(-1) ?? mark, box, width))
    ) {
      last.push(mark);
      box = mark.kind === 'text' ? box : union([box, mark]);
    } else {
      clusters.push([mark]);
      box = isScenery && mark.height > mark.width / 3 ? undefined : mark;
    }
  }
  return clusters;
}

/** @param isBand The box is as wide as the drawing, so it is a bar with words on it, or a lane. */
function belongs(mark: Mark, box: Rect, first: Mark, isBand: boolean): boolean {
  // Text is often drawn twice, for an outline or a shadow.
  if (first.kind === 'text') return mark.look === first.look && !!intersection(mark, box);
  if (mark.kind === 'text') return distance(centreOf(mark), centreOf(box)) < box.height / 2;
  if (isBand || mark.kind === 'image' || first.kind === 'image') return false;
  const shared = areaOf(intersection(mark, box));
  // The pads of a round board touch, and their boxes overlap. Only its own outline is part of one.
  if (mark.kind === 'sector' || first.kind === 'sector')
    return shared > 0.8 * Math.max(areaOf(mark), areaOf(box));
  return box.width < 6 * Math.max(mark.width, mark.height) + 2 * box.height && shared > 0;
}

/** Pixel art may be drawn dot by dot, a row at a time from the top. */
function isNextDot(mark: Mark, last: Mark, box: Rect, width: number): boolean {
  const side = mark.width;
  const isDot = (each: Mark): boolean =>
    each.kind === 'shape' && Math.abs(each.width - side) + Math.abs(each.height - side) < side / 10;
  const reach = DOT.gap * side;
  return (
    side <= DOT.share * width &&
    isDot(mark) &&
    isDot(last) &&
    mark.y >= last.y &&
    mark.y <= last.y + 2 * side &&
    mark.x >= box.x - reach &&
    mark.x <= box.x + box.width + reach
  );
}

function thingOf(cluster: Mark[], tappable: boolean): Unkeyed {
  const [first] = cluster as [Mark];
  const words = cluster.find(({ kind }) => kind === 'text');
  const parts = cluster.filter(({ kind }) => kind !== 'text');
  const style = joined(cluster.map((mark) => mark.style));
  if (parts.length === 0)
    return { ...union(cluster), role: 'text', style, label: first.look, fontSize: first.fontSize };

  const box = union(parts);
  const colours = [...new Set(parts.map(({ look }) => look))].slice(0, MOST_COLOURS);
  const picture = first.kind === 'image' ? first.look : `shape ${colours.join(' ')}`;
  const icon = parts.at(-1);
  const hasArrow =
    icon?.kind === 'triangle' &&
    parts.length > 1 &&
    distance(centreOf(icon), centreOf(box)) < box.height / 5 &&
    contains(first, icon);
  const isButton = tappable && (words !== undefined || hasArrow);
  return {
    ...box,
    role: isButton ? 'button' : 'sprite',
    traits: isButton ? ['guessed'] : undefined,
    picture,
    style,
    visiblePart: first.visiblePart?.(),
    label: words?.look,
    fontSize: words?.fontSize,
    opaque: first.opaque && contains(first, box),
  };
}

function recognise(things: Unkeyed[], earlier: Thing[], farthest: number): Thing[] {
  const keys = new Map<Unkeyed, object>();
  const free = new Set(earlier);
  const pair = (costOf: (thing: Unkeyed, old: Thing) => number): void => {
    const pairs = things
      .filter((thing) => !keys.has(thing))
      .flatMap((thing) => [...free].map((old) => ({ thing, old, cost: costOf(thing, old) })))
      .filter(({ cost }) => cost <= farthest);
    for (const { thing, old } of pairs.sort((a, b) => a.cost - b.cost)) {
      if (!keys.has(thing) && free.delete(old)) keys.set(thing, old.key);
    }
  };
  const looksOf = ({ picture, label }: Unkeyed): string => `${picture ?? ''} ${label ?? ''}`;
  const placeOf = (thing: Unkeyed): string =>
    [looksOf(thing), thing.x, thing.y, thing.width].join();

  const still = new Map(earlier.map((old) => [placeOf(old), old]));
  for (const thing of things) {
    const old = still.get(placeOf(thing));
    if (old && free.delete(old)) keys.set(thing, old.key);
  }
  pair((thing, old) => {
    if (looksOf(thing) !== looksOf(old)) return Infinity;
    const [here, there] = [centreOf(thing), centreOf(old)];
    const [across, down] = [Math.abs(here.x - there.x), Math.abs(here.y - there.y)];
    // Most things move along one axis, so a neighbour in the next row is the less likely.
    return Math.max(across, down) + 3 * Math.min(across, down);
  });
  // What is left has changed its picture or its words where it stood.
  pair((thing, old) => {
    const shared = areaOf(intersection(thing, old)) / Math.max(areaOf(thing), areaOf(old));
    return thing.role === old.role && shared > 0.3 ? 1 - shared : Infinity;
  });
  return things.map((thing) => ({ ...thing, key: keys.get(thing) ?? {} }));
}
