import type { Rect } from '../../../common/inspection';
import { boundsOf, centreOf, distance, intersection, type Point } from '../../../common/rects';
import type { SeenElement } from '../../../common/sight';
import { artOf, isLoose } from '../../judge/elements';

/** A thing may be out of sight this long, as behind another, and still be the same one. */
const LONGEST_GAP_MS = 450;
/**
 * Nothing goes this share of the width between two looks. It has been put back, or is another.
 * What the game itself keeps as one object is believed for longer, since it may just be fast.
 */
const LEAP_SHARE = { stranger: 0.3, same: 0.6 };
const LEAST_TRAVEL_PT = 1;
const MOST_KEPT = 3000;

/** One thing's way across the screen, from when it was first seen. */
export interface Track {
  id: string;
  art: string;
  first: Rect;
  firstMs: number;
  box: Rect;
  /** The part that the game judges hits by, where that is known. */
  hitBox?: Rect;
  lastMs: number;
  /** When it last moved, and in how many looks it has. */
  movedMs: number;
  steps: number;
  /** When any of it was first on the screen. */
  shownMs?: number;
}

/** In points a millisecond, over all the time that it has moved. */
export function velocityOf({ first, box, firstMs, movedMs }: Track): Point {
  const [from, to] = [centreOf(first), centreOf(box)];
  const ms = movedMs - firstMs || 1;
  return { x: (to.x - from.x) / ms, y: (to.y - from.y) / ms };
}

/** Follows things from look to look, even in a game that wraps, pools or rebuilds them. */
export class Tracker {
  /** Those that are still in sight, or have only just left it. */
  open: Track[] = [];
  private closed: Track[] = [];

  /** Every track since `forget`, but for those that ended without ever moving. */
  get all(): Track[] {
    return [...this.closed, ...this.open];
  }

  forget(): void {
    [this.open, this.closed] = [[], []];
  }

  follow({ elements, ms }: { elements: SeenElement[]; ms: number }, view: Rect): void {
    const things = elements.filter(isLoose);
    const free = new Set(this.open);
    const byId = new Map(this.open.map((track) => [track.id, track]));
    const claim = (thing: SeenElement, track: Track | undefined): boolean => {
      if (!track || !goesOn(track, thing, view) || !free.delete(track)) return false;
      extend(track, thing, ms, view);
      return true;
    };
    const strangers = things.filter((thing) => !claim(thing, byId.get(thing.id)));
    for (const thing of strangers) {
      const gap = (track: Track): number => distance(centreOf(track.box), centreOf(thing));
      const [nearest] = [...free]
        .filter((track) => track.art === artOf(thing) && goesOn(track, thing, view))
        .sort((a, b) => gap(a) - gap(b));
      if (!claim(thing, nearest)) this.open.push(begin(thing, ms, view));
    }
    const isOver = (track: Track): boolean => free.has(track) && ms - track.lastMs > LONGEST_GAP_MS;
    this.closed.push(...this.open.filter((track) => isOver(track) && track.steps > 0));
    this.closed = this.closed.slice(-MOST_KEPT);
    this.open = this.open.filter((track) => !isOver(track));
  }
}

function begin(thing: SeenElement, ms: number, view: Rect): Track {
  const box = boundsOf(thing);
  const track = {
    id: '',
    art: '',
    first: box,
    box,
    firstMs: ms,
    lastMs: ms,
    movedMs: ms,
    steps: 0,
  };
  extend(track, thing, ms, view);
  return track;
}

function extend(track: Track, thing: SeenElement, ms: number, view: Rect): void {
  if (distance(centreOf(thing), centreOf(track.box)) > 0.05) {
    track.steps++;
    track.movedMs = ms;
  }
  if (intersection(thing, view) && !thing.traits?.includes('undrawn')) track.shownMs ??= ms;
  Object.assign(track, { id: thing.id, art: artOf(thing), box: boundsOf(thing), lastMs: ms });
  track.hitBox = thing.hitBox;
}

/** What has been going along a row neither leaves the row nor turns back. */
function goesOn({ id, first, box, steps }: Track, thing: SeenElement, view: Rect): boolean {
  const [start, from, to] = [centreOf(first), centreOf(box), centreOf(thing)];
  const isSame = id === thing.id && Math.abs(to.y - from.y) < 1;
  if (distance(from, to) > LEAP_SHARE[isSame ? 'same' : 'stranger'] * view.width) return false;
  const travel = from.x - start.x;
  const isInRow = steps > 1 && Math.abs(travel) > LEAST_TRAVEL_PT + 4 * Math.abs(from.y - start.y);
  if (!isInRow) return Math.abs(to.y - from.y) < Math.max(box.height, 20) || steps > 1;
  const turnsBack = (to.x - from.x) * Math.sign(travel) < -box.width / 2;
  return !turnsBack && Math.abs(to.y - from.y) < box.height / 2;
}
