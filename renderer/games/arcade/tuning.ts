import type { Course } from '../shared/rules/course';

const COLUMNS = 11;

/** The side of a square of the board, as a fraction of the screen's width. */
export const CELL = 1 / COLUMNS;

export const COURSE: Course = {
  columns: COLUMNS,
  rowHeight: CELL,
  rows: [
    { kind: 'sidewalk' },
    { kind: 'lane', direction: -1 },
    { kind: 'lane', direction: 1 },
    { kind: 'lane', direction: -1 },
    { kind: 'lane', direction: 1 },
    { kind: 'sidewalk', direction: -1 },
    { kind: 'river', direction: -1 },
    { kind: 'river', direction: 1 },
    { kind: 'river', direction: -1 },
    { kind: 'river', direction: 1 },
    { kind: 'river', direction: -1 },
    { kind: 'homes' },
  ],
  hopMs: 112,
  frogSize: CELL * 1.04,
  vehicleUnit: CELL / 47,
  carGap: 0.14,
};

export const MEDIAN_ROW = 5;
export const HOME_COLUMNS = [1, 3, 5, 7, 9];
export const LIVES = 3;
/** Hops that may wait behind the one under way. More would carry the frog on against the player's will. */
export const BUFFERED_HOPS = 2;

/** In cells: how far off a home's middle, or past a float's end, the frog may land. */
export const LEEWAY = { home: 0.6, float: 0.2 };

/** At medium speed on the first level, the road runs this much slower than in the simple game. */
export const ROAD_EASE = 1.6;

export const TIMING = {
  frogMs: 40_000,
  hurryMs: 6000,
  dyingMs: 960,
  clearedMs: 1800,
  flyAwayMs: 5000,
  flyStaysMs: 6000,
};

/** A diving turtle's round, in seconds of the river's own time. */
export const DIVE = { up: 3.4, warning: 1.4, under: 1.2 };

export const POINTS = { newRow: 10, home: 50, secondLeft: 5, fly: 200, level: 500 };
