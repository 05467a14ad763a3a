import type { Rect } from '../../../common/inspection';
import { intersection, union, type Point } from '../../../common/rects';
import { grown } from '../../judge/elements';
import { shifted } from '../../judge/rubric/sprites';

/** A game's hit box may be wider than its picture, and rows that only brush do not collide. */
const MARGIN = { across: 0.45, down: -0.15 };
/** In game time. */
const HORIZON_MS = 6000;

export interface Hazard {
  box: Rect;
  /** In points a millisecond. */
  velocity: Point;
}

/** Whether no hazard comes through a place in some stretch of the time ahead. */
export function isClear(place: Rect, hazards: Hazard[], fromMs: number, toMs: number): boolean {
  const room = grown(place, MARGIN.across * place.width, MARGIN.down * place.height);
  return hazards.every(
    ({ box, velocity }) =>
      !intersection(room, union([shifted(box, velocity, fromMs), shifted(box, velocity, toMs)])),
  );
}

/**
 * The first move of the quickest safe way along a line of places: 1 is on, 0 is wait and -1 is back.
 * Where there is no safe way, it is the move that stays safe for longest.
 */
export function nextMove(
  from: Rect,
  hop: { by: Point; lengthMs: number; ahead: number; behind: number },
  hazards: Hazard[],
): -1 | 0 | 1 {
  const { by, lengthMs, ahead, behind } = hop;
  let reached = new Map<number, -1 | 0 | 1 | undefined>([[0, undefined]]);
  let fallback: -1 | 0 | 1 = 1;
  for (let ms = 0; ms < HORIZON_MS && reached.size > 0; ms += lengthMs) {
    const next: typeof reached = new Map();
    for (const [place, first] of [...reached].sort(([a], [b]) => b - a))
      for (const move of [1, 0, -1] as const) {
        const to = place + move;
        if (next.has(to) || to < -behind) continue;
        const swept = union([shifted(from, by, place), shifted(from, by, to)]);
        if (!isClear(swept, hazards, ms, ms + 1.5 * lengthMs)) continue;
        if (to >= ahead) return first ?? move;
        next.set(to, first ?? move);
      }
    fallback = [...next].sort(([a], [b]) => b - a)[0]?.[1] ?? fallback;
    reached = next;
  }
  return fallback;
}
