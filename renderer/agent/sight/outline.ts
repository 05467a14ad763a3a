import type { Rect } from '../../../common/inspection';
import type { Mark } from './marks';
import { boxAround, scaleOf, transformed, type Matrix } from './thing';

const TURN = 2 * Math.PI;
/** An arc is followed in steps of this angle, which land on its leftmost and topmost points. */
const ARC_STEP = TURN / 16;
/** A smaller part of a circle is a mouth or a dome, and not a pad of its own. */
const LEAST_SECTOR_RADIUS = 30;
const MOST_POINTS = 4000;
const MOST_PIECES = 500;

/** A path's box and kind. Only an upright rectangle fills its box. */
export type Shape = Rect & Pick<Mark, 'kind'> & { fillsBox?: boolean };

export function rectangleAt(box: Rect, matrix: Matrix): Shape {
  return { ...transformed(box, matrix), kind: 'shape', fillsBox: matrix.b === 0 && matrix.c === 0 };
}

/** The shape of a path, as far as it takes to tell its box and its kind. */
export class Outline {
  /** x, y, x, y and so on. */
  private readonly points: number[] = [];
  /** Whole rectangles and circles. One path may hold many, such as all the bricks of a wall. */
  private readonly pieces: ((matrix: Matrix) => Shape)[] = [];
  private corners = 0;
  private hasLines = false;
  private isCurved = false;
  private readonly arcs: { x: number; y: number; radius: number; sweep: number }[] = [];

  move(x: number, y: number): void {
    this.corners++;
    this.reach(x, y);
  }

  line(x: number, y: number): void {
    this.hasLines = true;
    this.move(x, y);
  }

  curve(x: number, y: number): void {
    this.hasLines = this.isCurved = true;
    this.reach(x, y);
  }

  rect(box: Rect, isSharp: boolean): void {
    this.addPiece((matrix) => ({
      ...rectangleAt(box, matrix),
      ...(!isSharp && { fillsBox: false }),
    }));
  }

  ellipse(x: number, y: number, across: number, down: number): void {
    this.addPiece((matrix) => {
      const centre = transformed({ x, y, width: 0, height: 0 }, matrix);
      const width = 2 * Math.hypot(matrix.a * across, matrix.c * down);
      const height = 2 * Math.hypot(matrix.b * across, matrix.d * down);
      return { x: centre.x - width / 2, y: centre.y - height / 2, width, height, kind: 'shape' };
    });
  }

  arc(x: number, y: number, radius: number, from: number, to: number, isBackwards = false): void {
    const [start, end] = isBackwards ? [to, from] : [from, to];
    // Browsers also draw a whole circle for arc(x, y, r, 0, 2 * Math.PI, true).
    const sweep =
      end - start >= TURN
        ? TURN
        : (((end - start) % TURN) + TURN) % TURN || (end === start ? 0 : TURN);
    if (sweep > 0.99 * TURN) {
      this.ellipse(x, y, radius, radius);
      return;
    }
    const reach = (angle: number): void =>
      this.curve(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    const first = start % TURN;
    reach(first);
    for (let step = Math.ceil(first / ARC_STEP); step * ARC_STEP < first + sweep; step++)
      reach(step * ARC_STEP);
    reach(first + sweep);
    if (this.points.length < MOST_POINTS) this.arcs.push({ x, y, radius, sweep });
  }

  /** @param lineWidth Of the line that it is stroked with. A wide one makes a ring of an arc. */
  shapes(matrix: Matrix, lineWidth = 0): Shape[] {
    return [...this.traced(matrix, lineWidth), ...this.pieces.map((piece) => piece(matrix))];
  }

  private addPiece(piece: (matrix: Matrix) => Shape): void {
    if (this.pieces.length < MOST_PIECES) this.pieces.push(piece);
  }

  private traced(matrix: Matrix, lineWidth: number): Shape[] {
    if (!this.hasLines || this.points.length === 0) return [];
    const { a, b, c, d, tx, ty } = matrix;
    const placed = this.points.map((value, index, all) =>
      index % 2 === 0
        ? a * value + c * (all[index + 1] ?? 0) + tx
        : b * (all[index - 1] ?? 0) + d * value + ty,
    );
    const kind = this.kind(scaleOf(matrix));
    const [arc] = this.arcs;
    if (kind !== 'sector' || !arc || lineWidth < arc.radius / 10)
      return [{ ...boxAround(placed), kind }];
    const centre = transformed({ ...arc, width: 0, height: 0 }, matrix);
    const edges = [-1, 1].flatMap((side) =>
      placed.map((value, index) => {
        const middle = index % 2 === 0 ? centre.x : centre.y;
        return middle + (value - middle) * (1 + (side * lineWidth) / 2 / arc.radius);
      }),
    );
    return [{ ...boxAround(edges), kind }];
  }

  private kind(scale: number): Mark['kind'] {
    if (this.corners === 3 && !this.isCurved) return 'triangle';
    const [first] = this.arcs;
    const isSector =
      first &&
      this.arcs.some(({ radius }) => radius * scale >= LEAST_SECTOR_RADIUS) &&
      this.arcs.every(({ x, y, sweep }) => x === first.x && y === first.y && sweep < 0.4 * TURN);
    return isSector ? 'sector' : 'shape';
  }

  private reach(x: number, y: number): void {
    // A game that never begins a new path adds to the old one for ever.
    if (this.points.length < MOST_POINTS && Number.isFinite(x + y)) this.points.push(x, y);
  }
}
