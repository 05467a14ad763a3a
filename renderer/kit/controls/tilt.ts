import { clamp, type Point, type Rect } from '../stage/geometry';

/** As shares of the viewing distance, so that buttons of every size and shape feel alike. */
const SINK = { centre: 0.05, touchedEdge: 0.17 };
/** A sinking edge draws in toward the centre; much further and a long button would leave the finger. */
const FURTHEST_RETREAT_POINTS = 18;
/** The viewing distance, in lengths of the button's longer side. */
const VIEWING_DISTANCE = 1.1;
/** Keeps the short axis of a long button from turning edge-on. */
const STEEPEST_RADIANS = (28 * Math.PI) / 180;

export interface Tilt {
  /** Radians about the horizontal axis; positive sinks the top. */
  aboutX: number;
  /** Radians about the vertical axis; positive sinks the right. */
  aboutY: number;
  /** Points into the screen. */
  depth: number;
}

type Size = Pick<Rect, 'width' | 'height'>;

export function viewingDistance({ width, height }: Size): number {
  return VIEWING_DISTANCE * Math.max(width, height);
}

/** A point inside `rect`, from -1 at its left and top to 1 at its right and bottom. */
export function relativeTo(rect: Rect, point: Point): Point {
  return {
    x: clamp((2 * (point.x - rect.x)) / rect.width - 1, -1, 1),
    y: clamp((2 * (point.y - rect.y)) / rect.height - 1, -1, 1),
  };
}

export function tiltToward(touch: Point, size: Size): Tilt {
  const distance = viewingDistance(size);
  const steepest = (length: number): number => {
    const reach = length / 2;
    const sink = Math.min(SINK.touchedEdge, FURTHEST_RETREAT_POINTS / reach);
    return Math.min(STEEPEST_RADIANS, Math.atan((sink * distance) / reach));
  };
  return {
    aboutX: -touch.y * steepest(size.height),
    aboutY: touch.x * steepest(size.width),
    depth: SINK.centre * distance,
  };
}

/** In the other order, a touch on a corner would slew a wide button and its label off the level. */
export function tiltTransform({ aboutX, aboutY, depth }: Tilt): string {
  return `translateZ(${-depth}px) rotateY(${aboutY}rad) rotateX(${aboutX}rad)`;
}
