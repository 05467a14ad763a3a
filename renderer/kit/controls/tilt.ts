import { clamp, type Point, type Rect } from '../stage/geometry';

/** As shares of the viewing distance, so that buttons of every size and shape feel alike. */
const SINK = { centre: 0.05, touchedEdge: 0.11 };
/** The viewing distance, in lengths of the button's longer side. */
const VIEWING_DISTANCE = 1.6;
/** Keeps the short axis of a long button from turning edge-on. */
const STEEPEST_RADIANS = (26 * Math.PI) / 180;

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
  const steepest = (length: number): number =>
    Math.min(STEEPEST_RADIANS, Math.atan((SINK.touchedEdge * distance) / (length / 2)));
  return {
    aboutX: -touch.y * steepest(size.height),
    aboutY: touch.x * steepest(size.width),
    depth: SINK.centre * distance,
  };
}

export function tiltTransform({ aboutX, aboutY, depth }: Tilt): string {
  return `translateZ(${-depth}px) rotateX(${aboutX}rad) rotateY(${aboutY}rad)`;
}
