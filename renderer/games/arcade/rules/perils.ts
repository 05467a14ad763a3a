import { columnX } from '../../shared/rules/course';
import { frogSpot, type Frog } from '../../shared/rules/frog';
import { carHitting } from '../../shared/rules/traffic';
import { CELL, COURSE, HOME_COLUMNS, LEEWAY, MEDIAN_ROW } from '../tuning';
import { footingAt, snakeAt } from './river';
import type { World } from './world';

/** The ways to lose a life. Each has a sound of the same name. */
export type Peril = 'hit' | 'hiss' | 'splash' | 'chomp' | 'swept' | 'bank' | 'taken' | 'time-up';

/** A frog whose middle comes this near a side has ridden off it. */
const EDGE = CELL * 0.15;

export function isAfloat({ row }: Frog): boolean {
  return COURSE.rows[row]?.kind === 'river';
}

export function hasCrossed({ row }: Frog): boolean {
  return COURSE.rows[row]?.kind === 'homes';
}

/** The home at `x`, or -1 on the bank between two. */
export function homeAt(x: number): number {
  return HOME_COLUMNS.findIndex(
    (column) => Math.abs(x - columnX(COURSE, column)) <= LEEWAY.home * CELL,
  );
}

export function perilFor(frog: Frog, { street, river, homes }: World): Peril | undefined {
  const spot = frogSpot(COURSE, frog);
  if (spot.row < MEDIAN_ROW && carHitting(COURSE, street, spot)) return 'hit';
  if (Math.abs(spot.row - MEDIAN_ROW) < 0.5 && snakeAt(river, spot.x)) return 'hiss';
  // Water and banks matter only once it has landed.
  if (frog.hopMs !== null) return undefined;
  if (hasCrossed(frog)) {
    const home = homeAt(frog.x);
    if (home < 0) return 'bank';
    return homes[home] ? 'taken' : undefined;
  }
  if (!isAfloat(frog)) return undefined;
  if (frog.x < EDGE || frog.x > 1 - EDGE) return 'swept';
  const footing = footingAt(river, frog.row, frog.x);
  if (footing === 'water') return 'splash';
  return footing === 'jaws' ? 'chomp' : undefined;
}
