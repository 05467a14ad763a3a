import { fraction, type Random } from '../../../kit/rules/random';
import type { Flow } from '../../shared/rules/course';
import { CELL, COURSE, DIVE, LEEWAY, MEDIAN_ROW } from '../tuning';
import type { Level } from './levels';

const KINDS = { '=': 'log', o: 'turtle', d: 'diver', c: 'crocodile', s: 'snake' } as const;

/** Something that goes round and round one row. Lengths are in cells. */
export interface Drifter {
  id: number;
  kind: (typeof KINDS)[keyof typeof KINDS];
  row: number;
  length: number;
  /** Where its middle is on the loop when the level begins. */
  start: number;
  loop: number;
  /** Cells a second; negative is leftward. */
  velocity: number;
  /** Seconds by which its group's dive is ahead of the clock. */
  diveLead: number;
}

export interface River {
  drifters: Drifter[];
  /** The river's own time, which runs faster on later levels. Every position follows from it. */
  seconds: number;
}

export type Depth = keyof typeof DIVE;
export type Footing = { velocity: number } | 'water' | 'jaws';

/** A loop begins this far left of the screen, so that the longest log can wrap unseen. */
const OFF_SCREEN_CELLS = 3;
const DIVE_SECONDS = DIVE.up + DIVE.warning + DIVE.under;
/** The part of a snake's length that bites, in cells from its middle. */
const SNAKE_REACH = 1.1;

export function startRiver({ streams }: Level, seed: Random): River {
  let random = seed;
  const draw = (): number => {
    const [value, next] = fraction(random);
    random = next;
    return value;
  };
  const drifters = streams.flatMap(([speed, pattern], index) => {
    const row = MEDIAN_ROW + index;
    const loop = pattern.length;
    const shift = draw() * loop;
    const velocity = speed * (COURSE.rows[row]?.direction ?? 1);
    return [...pattern.matchAll(/([=odcs])\1*/g)].flatMap(({ 0: run, 1: symbol, index: at }) => {
      const kind = KINDS[symbol as keyof typeof KINDS];
      const length = kind === 'turtle' || kind === 'diver' ? 1 : run.length;
      const shared = { kind, row, length, loop, velocity, diveLead: draw() * DIVE_SECONDS };
      return Array.from({ length: run.length / length }, (_, nth) => ({
        ...shared,
        start: shift + at + nth + length / 2,
      }));
    });
  });
  return { drifters: drifters.map((drifter, id) => ({ ...drifter, id })), seconds: 0 };
}

export function flowOf({ velocity }: Drifter): Flow {
  return velocity < 0 ? -1 : 1;
}

/** Its middle, as a fraction of the screen's width. */
export function drifterX({ seconds }: River, { start, velocity, loop }: Drifter): number {
  const cells = (((start + velocity * seconds) % loop) + loop) % loop;
  return (cells - OFF_SCREEN_CELLS) * CELL;
}

export function depthOf({ seconds }: River, { kind, diveLead }: Drifter): Depth {
  const into = (seconds + diveLead) % DIVE_SECONDS;
  if (kind !== 'diver' || into < DIVE.up) return 'up';
  return into < DIVE.up + DIVE.warning ? 'warning' : 'under';
}

/** How many cells ahead of a drifter's middle `x` is. */
function ahead(river: River, drifter: Drifter, x: number): number {
  return ((x - drifterX(river, drifter)) / CELL) * flowOf(drifter);
}

/** What a frog has under it on a row of the river. */
export function footingAt(river: River, row: number, x: number): Footing {
  const float = river.drifters.find(
    (drifter) =>
      drifter.row === row &&
      Math.abs(ahead(river, drifter, x)) <= drifter.length / 2 + LEEWAY.float &&
      depthOf(river, drifter) !== 'under',
  );
  if (!float) return 'water';
  const onHead =
    float.kind === 'crocodile' && ahead(river, float, x) > float.length / 2 - 1 + LEEWAY.float;
  return onHead ? 'jaws' : float;
}

export function snakeAt(river: River, x: number): boolean {
  return river.drifters.some(
    (drifter) => drifter.kind === 'snake' && Math.abs(ahead(river, drifter, x)) < SNAKE_REACH,
  );
}
