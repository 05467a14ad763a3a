import type { Mark } from '../marks';
import { Outline, rectangleAt, type Shape } from '../outline';
import { tinted } from '../style';
import {
  boxAround,
  hexOf,
  LEAST_ALPHA,
  multiply,
  placing,
  transformed,
  type Matrix,
} from '../thing';

/** Each command of a Graphics object, by its number, and how many numbers follow it. */
const COMMANDS: Partial<Record<number, [name: string, length: number]>> = {
  0: ['arc', 7],
  1: ['begin', 0],
  2: ['close', 0],
  3: ['rect', 4],
  4: ['line', 2],
  5: ['move', 2],
  6: ['lineStyle', 3],
  7: ['fillStyle', 2],
  8: ['fill', 0],
  9: ['stroke', 0],
  10: ['triangle', 6],
  11: ['triangle', 6],
  14: ['save', 0],
  15: ['restore', 0],
  16: ['translate', 2],
  17: ['scale', 2],
  18: ['rotate', 1],
  21: ['gradient', 8],
  22: ['lineGradient', 6],
};
const MOST_MARKS = 1000;

/** Reads what a Graphics object will draw. It stops at a command that it does not know. */
export function marksOfGraphics(buffer: number[], start: Matrix): Mark[] {
  const marks: Mark[] = [];
  const saved: Matrix[] = [];
  let matrix = start;
  let path = new Outline();
  let fill = { colour: 0, alpha: 1 };
  let line = fill;
  let lineWidth = 1;
  const add = (shapes: Shape[], { colour, alpha } = fill): void => {
    if (alpha < LEAST_ALPHA) return;
    const [look, style] = [hexOf(colour), tinted(alpha, undefined)];
    for (const { fillsBox, ...shape } of shapes)
      marks.push({ ...shape, look, style, opaque: fillsBox && alpha === 1 });
  };

  for (let index = 0; index < buffer.length && marks.length < MOST_MARKS;) {
    const [name, length = 0] = COMMANDS[buffer[index] ?? -1] ?? [];
    if (!name) break;
    const numbers = buffer.slice(index + 1, (index += 1 + length));
    const [a = 0, b = 0, c = 0, d = 0] = numbers;
    if (name === 'begin') path = new Outline();
    else if (name === 'line' || name === 'move') path[name](a, b);
    else if (name === 'arc') path.arc(a, b, c, d, numbers[4] ?? 0, Boolean(numbers[5]));
    else if (name === 'rect') add([rectangleAt({ x: a, y: b, width: c, height: d }, matrix)]);
    else if (name === 'triangle')
      add([{ ...transformed(boxAround(numbers), matrix), kind: 'triangle' }]);
    else if (name === 'fill') add(path.shapes(matrix));
    else if (name === 'stroke') add(path.shapes(matrix, lineWidth), line);
    else if (name === 'fillStyle') fill = { colour: a, alpha: b };
    else if (name === 'gradient') fill = { colour: numbers[4] ?? 0, alpha: a };
    else if (name === 'lineStyle') [lineWidth, line] = [a, { colour: b, alpha: c }];
    else if (name === 'save') saved.push(matrix);
    else if (name === 'restore') matrix = saved.pop() ?? start;
    else if (name === 'translate') matrix = multiply(matrix, placing(a, b));
    else if (name === 'scale') matrix = multiply(matrix, placing(0, 0, 0, a, b));
    else if (name === 'rotate') matrix = multiply(matrix, placing(0, 0, a));
  }
  return marks;
}
