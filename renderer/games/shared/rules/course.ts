/** -1 is leftward and 1 rightward. */
export type Flow = -1 | 1;

export interface Row {
  /** Traffic runs in a `lane`; what other kinds mean is up to the game. */
  kind: string;
  direction?: Flow;
}

/** The board and the sizes of what moves on it. Lengths are fractions of the screen's width. */
export interface Course {
  columns: number;
  rowHeight: number;
  /** From the frog's start, upward. */
  rows: readonly Row[];
  hopMs: number;
  /** The side of the square that the frog's art fills. */
  frogSize: number;
  /** The length of one unit of the vehicles' art. */
  vehicleUnit: number;
  /** The least space between two cars in a lane. */
  carGap: number;
}

/** A place on a course. Both are continuous: a frog can be in mid-hop, or adrift on a log. */
export interface Spot {
  x: number;
  row: number;
}

export interface Lane {
  row: number;
  direction: Flow;
}

export function lanesOf({ rows }: Course): Lane[] {
  return rows.flatMap(({ kind, direction }, row) =>
    kind === 'lane' && direction ? [{ row, direction }] : [],
  );
}

export function lastRow({ rows }: Course): number {
  return rows.length - 1;
}

/** The middle of a column. */
export function columnX({ columns }: Course, column: number): number {
  return (column + 0.5) / columns;
}
