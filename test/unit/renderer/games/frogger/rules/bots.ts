import type { FroggerState } from '../../../../../../renderer/games/frogger/rules/frogger';
import { COURSE } from '../../../../../../renderer/games/frogger/tuning';
import { frogSpot } from '../../../../../../renderer/games/shared/rules/frog';
import { carX } from '../../../../../../renderer/games/shared/rules/traffic';
import type { Reflexes } from '../../../support/play';
import { hop } from './scenarios';

/** All that a bot is shown: the frog's row, and when each car will reach and clear its column. */
export function sight({ round: { frog, street } }: FroggerState, crossingSeconds: number) {
  const { x, row } = frogSpot(COURSE, frog);
  const cars = street.cars.map((car) => {
    const away = (x - carX(street, car)) * car.direction;
    const reach = (car.length + COURSE.frogSize) / 2;
    const msPerWidth = crossingSeconds * 1000;
    return {
      row: car.row,
      arrivesMs: (away - reach) * msPerWidth,
      clearsMs: (away + reach) * msPerWidth,
    };
  });
  const landingRow = frog.facing === 'down' ? Math.floor(row) : Math.ceil(row);
  return { row, landingRow, cars, foresightMs: crossingSeconds * 600 };
}

type Sight = ReturnType<typeof sight>;

const GOAL = COURSE.rows.length - 1;
/** Of equally good moves, waiting comes first. */
const MOVES = [0, 1, -1];

/** Takes the first step of the quickest way across that it can see, going lane by lane. */
export function careful(
  { landingRow, cars, foresightMs }: Sight,
  { reactionMs, tapEveryMs }: Reflexes,
) {
  const clear = (lane: number, fromMs: number, toMs: number) =>
    !cars.some((car) => car.row === lane && car.clearsMs > fromMs && car.arrivesMs < toMs);
  const taps = Math.ceil(foresightMs / tapEveryMs);
  const known: number[] = [];
  /** How good the best future is after this move: soon across, else back toward safety, else dead. */
  const worth = (from: number, move: number, tap: number): number => {
    const to = from + move;
    const atMs = reactionMs + tap * tapEveryMs;
    const leaves = move === 0 || clear(from, atMs, atMs + COURSE.hopMs / 2);
    if (to < 0 || !leaves || !clear(to, atMs, atMs + tapEveryMs)) return tap - 100;
    if (to === GOAL) return 100 - tap;
    if (tap === taps - 1) return -to;
    const key = to * taps + tap;
    return (known[key] ??= Math.max(...MOVES.map((next) => worth(to, next, tap + 1))));
  };
  const [best] = MOVES.map((move) => ({ move, worth: worth(landingRow, move, 0) })).sort(
    (a, b) => b.worth - a.worth,
  );
  return best.move === 0 ? undefined : hop(best.move > 0 ? 'up' : 'down');
}

/** Heads for the lane of the next car that it has time to meet. */
export function reckless({ row, cars }: Sight, { tapEveryMs }: Reflexes) {
  const next = cars
    .filter((car) => car.clearsMs > (Math.abs(car.row - row) + 1) * tapEveryMs)
    .sort((a, b) => a.arrivesMs - b.arrivesMs)
    .at(0);
  // In mid-hop the row is a fraction, and a tap now could overshoot.
  if (!next || !Number.isInteger(row) || next.row === row) return undefined;
  return hop(next.row > row ? 'up' : 'down');
}
