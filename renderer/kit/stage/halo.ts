import { disc } from './art';
import type { Point } from './geometry';

/** Ripples of light around a scene's centrepiece. */
export function halo(centre: Point, radius: number): string {
  return [0.62, 0.9, 1.22].map((ring) => disc(centre, radius * ring, 'surface', 0.3)).join('');
}
