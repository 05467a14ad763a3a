import type { Course } from './course';

/** Each drawing's length, in its own units. */
const DRAWN_LENGTHS = { beetle: 64, taxi: 72, sports: 78, pickup: 86, van: 96, bus: 108 };
/** The solid part of every drawing: its shadow and mirrors hurt nobody. */
const DRAWN_BODY = { clearAtEachEnd: 3, breadth: 34 };

export type Vehicle = keyof typeof DRAWN_LENGTHS;

export const VEHICLES = Object.keys(DRAWN_LENGTHS) as Vehicle[];
export const PAINTS = ['paint1', 'paint2', 'paint3', 'paint4', 'paint5', 'paint6'] as const;

export type Paint = (typeof PAINTS)[number];

export interface HitBox {
  width: number;
  height: number;
}

export function vehicleLength(course: Course, vehicle: Vehicle): number {
  return DRAWN_LENGTHS[vehicle] * course.vehicleUnit;
}

export function vehicleHitBox({ vehicleUnit }: Course, vehicle: Vehicle): HitBox {
  return {
    width: (DRAWN_LENGTHS[vehicle] - 2 * DRAWN_BODY.clearAtEachEnd) * vehicleUnit,
    height: DRAWN_BODY.breadth * vehicleUnit,
  };
}
