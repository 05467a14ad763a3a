import { after } from '../../patch';
import { Outline } from '../outline';

const outlines = new WeakMap<object, Outline>();

function outlineOf(path: object): Outline {
  let outline = outlines.get(path);
  if (!outline) outlines.set(path, (outline = new Outline()));
  return outline;
}

/** A context's present path, or a Path2D, before any transform. */
export function pathOf(path: object): Outline | undefined {
  return outlines.get(path);
}

/** A canvas takes "10" for 10, and students rely on it. */
const numbers = (args: unknown[]): number[] => args.map(Number);

export function watchPaths(): void {
  after(CanvasRenderingContext2D.prototype, 'beginPath', (context) => outlines.delete(context));
  for (const prototype of [CanvasRenderingContext2D.prototype, Path2D.prototype] as CanvasPath[]) {
    const follow = (
      name: keyof CanvasPath,
      note: (outline: Outline, args: number[]) => void,
    ): void => after(prototype, name, (path, args) => note(outlineOf(path), numbers(args)));
    follow('moveTo', (outline, [x = 0, y = 0]) => outline.move(x, y));
    follow('lineTo', (outline, [x = 0, y = 0]) => outline.line(x, y));
    for (const name of ['rect', 'roundRect'] as const) {
      follow(name, (outline, [x = 0, y = 0, width = 0, height = 0]) =>
        outline.rect({ x, y, width, height }, name === 'rect'),
      );
    }
    follow('arc', (outline, [x = 0, y = 0, radius = 0, from = 0, to = 0, backwards]) =>
      outline.arc(x, y, radius, from, to, Boolean(backwards)),
    );
    follow(
      'ellipse',
      (outline, [x = 0, y = 0, a = 0, b = 0, turn = 0, from = 0, to = 0, backwards]) => {
        if (a === b) outline.arc(x, y, a, from + turn, to + turn, Boolean(backwards));
        else outline.ellipse(x, y, a, b);
      },
    );
    follow('arcTo', (outline, [x = 0, y = 0]) => outline.curve(x, y));
    follow('quadraticCurveTo', (outline, [, , x = 0, y = 0]) => outline.curve(x, y));
    follow('bezierCurveTo', (outline, [, , , , x = 0, y = 0]) => outline.curve(x, y));
  }
}
