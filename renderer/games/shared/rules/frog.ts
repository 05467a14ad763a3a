import type { Direction } from '../../../kit/rules/direction';
import { quietly, STEP_MS, type Outcome } from '../../../kit/rules/rules';
import { columnX, lastRow, type Course, type Spot } from './course';
import type { HitBox } from './vehicles';

/** Its `x` and `row` are where it sits, or where the hop under way began. */
export interface Frog extends Spot {
  facing: Direction;
  /** Time into the hop under way; null while it sits. */
  hopMs: number | null;
  /** Hops asked for and not yet begun. */
  queued: Direction[];
}

export type FrogEvent = { type: 'hop' };

const MOVES: Record<Direction, { columns: number; rows: number }> = {
  up: { columns: 0, rows: 1 },
  down: { columns: 0, rows: -1 },
  left: { columns: -1, rows: 0 },
  right: { columns: 1, rows: 0 },
};

/** The share of its picture that is body. A car that only brushes its toes has missed. */
const BODY_SHARE = 0.62;

export function frogHitBox({ frogSize }: Course): HitBox {
  return { width: frogSize * BODY_SHARE, height: frogSize * BODY_SHARE };
}

export function startingFrog(course: Course): Frog {
  const x = columnX(course, Math.floor(course.columns / 2));
  return { x, row: 0, facing: 'up', hopMs: null, queued: [] };
}

function along(course: Course, from: Spot, direction: Direction, progress: number): Spot {
  const { columns, rows } = MOVES[direction];
  return { x: from.x + (progress * columns) / course.columns, row: from.row + progress * rows };
}

/** From 0 to 1 through a hop, and 0 while sitting. */
export function hopProgress(course: Course, frog: Frog): number {
  return (frog.hopMs ?? 0) / course.hopMs;
}

/** Where the frog is this instant. It is drawn here and hit here. */
export function frogSpot(course: Course, frog: Frog): Spot {
  return along(course, frog, frog.facing, hopProgress(course, frog));
}

export function queueHop(frog: Frog, direction: Direction): Frog {
  return { ...frog, queued: [...frog.queued, direction] };
}

function takeOff(course: Course, frog: Frog): Outcome<Frog, FrogEvent> {
  const [facing, ...queued] = frog.queued;
  if (!facing) return quietly(frog);
  const { x, row } = along(course, frog, facing, 1);
  const onBoard = x > 0 && x < 1 && row >= 0 && row <= lastRow(course);
  if (!onBoard) return quietly({ ...frog, facing, queued });
  return { state: { ...frog, facing, queued, hopMs: STEP_MS }, events: [{ type: 'hop' }] };
}

export function stepFrog(course: Course, frog: Frog): Outcome<Frog, FrogEvent> {
  if (frog.hopMs === null) return takeOff(course, frog);
  const hopMs = frog.hopMs + STEP_MS;
  if (hopMs < course.hopMs) return quietly({ ...frog, hopMs });
  return quietly({ ...frog, ...along(course, frog, frog.facing, 1), hopMs: null });
}
