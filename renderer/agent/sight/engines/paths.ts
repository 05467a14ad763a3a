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

export function watchPaths(): void {
  after(CanvasRenderingContext2D.prototype, 'beginPath', (context) => outlines.delete(context));
  for (const prototype of [CanvasRenderingContext2D.prototype, Path2D.prototype] as CanvasPath[]) {
    for (const name of ['moveTo', 'lineTo'] as const)
      after(prototype, name, (path, [x, y]) => outlineOf(path).corner(x, y));
    for (const name of ['rect', 'roundRect'] as const) {
      after(prototype, name, (path, [x, y, width, height]) =>
        outlineOf(path).rect({ x, y, width, height }),
      );
    }
    after(prototype, 'arc', (path, [x, y, radius, from, to, isBackwards]) =>
      outlineOf(path).arc(x, y, radius, from, to, isBackwards),
    );
    after(prototype, 'ellipse', (path, [x, y, a, b]) =>
      outlineOf(path).rect({ x: x - a, y: y - b, width: 2 * a, height: 2 * b }),
    );
    after(prototype, 'arcTo', (path, [x, y]) => outlineOf(path).curve(x, y));
    after(prototype, 'quadraticCurveTo', (path, [, , x, y]) => outlineOf(path).curve(x, y));
    after(prototype, 'bezierCurveTo', (path, [, , , , x, y]) => outlineOf(path).curve(x, y));
  }
}
