import { chain, overshoot, type Motion } from './chain';

/**
 * How far something is from where the layout put it. `x` and `y` are points, `angle` degrees.
 * `stretch` makes a sprite taller and as much narrower.
 */
export type Pose = Record<'x' | 'y' | 'scale' | 'alpha' | 'angle' | 'stretch', number>;

export const AT_REST: Pose = { x: 0, y: 0, scale: 1, alpha: 1, angle: 0, stretch: 1 };

/** Sprites, buttons and text all take poses, so one motion serves any of them. */
export interface Posable {
  pose(pose: Partial<Pose>): void;
}

const ARRIVAL_MS = 380;

export function riseIn(distance: number, delayMs = 0): Motion<'y' | 'alpha'> {
  return overshoot({ y: distance, alpha: 0 }, { y: 0, alpha: 1 }, ARRIVAL_MS, delayMs);
}

/** For a counter that has just changed. */
export function bump(scale = 1.45): Motion<'scale'> {
  return overshoot({ scale }, { scale: 1 }, ARRIVAL_MS);
}

export function fadeIn(): Motion<'alpha'> {
  return chain({ alpha: 0 }, { to: { alpha: 1 }, ms: ARRIVAL_MS });
}

export function popIn(delayMs = 0): Motion<'scale' | 'alpha'> {
  return overshoot({ scale: 0.3, alpha: 0 }, { scale: 1, alpha: 1 }, ARRIVAL_MS, delayMs);
}
