import type { Rect } from '../../../../common/inspection';
import { areaOf, contains, intersection } from '../../../../common/rects';
import { anonymous, fileOf } from '../../files';
import { accessor, after, intercept } from '../../patch';
import { isClear } from '../dom-style';
import { visiblePartOf } from '../ink';
import { Sketch, type Mark } from '../marks';
import { factor, styleOf, type StyleParts } from '../style';
import {
  LEAST_ALPHA,
  multiply,
  pixelsIn,
  placing,
  scaleOf,
  transformed,
  type Drawing,
  type Matrix,
} from '../thing';
import { pathOf, watchPaths } from './paths';

const MOST_MARKS = 2000;
/** A mark over this much of the canvas begins a new picture. */
const WIPE_SHARE = 0.9;

interface Sheet {
  /** Text is measured only if somebody looks. */
  marks: (Mark | (() => Mark))[];
  /** Something was drawn that has no marks, or too many. */
  illegible: boolean;
  /** An engine draws here, and knows better what it has drawn. */
  ignored: boolean;
  /** The run of the page's code that last drew on it, and the first mark of that run. */
  run: number;
  opening?: Mark;
  sketch: Sketch;
}

const sheets = new WeakMap<object, Sheet>();
const stops = new WeakMap<object, string>();
let run = 0;
let runIsOpen = false;

/** A frame is drawn in one run of code, so a veil laid over it in that run is no new picture. */
function currentRun(): number {
  if (!runIsOpen) {
    runIsOpen = true;
    run++;
    queueMicrotask(() => (runIsOpen = false));
  }
  return run;
}

function sheetOf(canvas: HTMLCanvasElement): Sheet {
  let sheet = sheets.get(canvas);
  if (!sheet) {
    sheet = { marks: [], illegible: false, ignored: false, run: 0, sketch: new Sketch() };
    sheets.set(canvas, sheet);
  }
  return sheet;
}

function marksOf(sheet: Sheet): Mark[] {
  return (sheet.marks = sheet.marks.map((mark) => (typeof mark === 'function' ? mark() : mark)));
}

function matrixOf(context: CanvasRenderingContext2D): Matrix {
  const { a, b, c, d, e, f } = context.getTransform();
  return { a, b, c, d, tx: e, ty: f };
}

function styleIn(context: CanvasRenderingContext2D, more?: StyleParts): string | undefined {
  const { globalAlpha, filter, shadowBlur, shadowOffsetX, shadowOffsetY } = context;
  const hasShadow = shadowBlur > 0 || shadowOffsetX !== 0 || shadowOffsetY !== 0;
  return styleOf({
    opacity: factor(globalAlpha),
    // An iPhone has no filters on a canvas, and there the page sets a property of its own.
    filter: filter !== 'none' && !Object.hasOwn(context, 'filter') && filter,
    shadow: hasShadow && !isClear(context.shadowColor) && `${context.shadowColor} ${shadowBlur}`,
    ...more,
  });
}

function covers(canvas: HTMLCanvasElement, box: Rect): boolean {
  const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  const least = WIPE_SHARE * areaOf(whole);
  return areaOf(box) >= least && areaOf(intersection(box, whole)) >= least;
}

/** Many games never clear the canvas, but paint each frame over the last in several parts. */
function beginRun(sheet: Sheet, first: Mark | undefined): void {
  const { opening } = sheet;
  const isRepeat = first && opening && contains(first, opening) && contains(opening, first);
  const repeatedFrom = isRepeat ? sheet.marks.indexOf(opening) : -1;
  if (repeatedFrom >= 0) sheet.marks.length = repeatedFrom;
  else if (first?.opaque) sheet.marks = marksOf(sheet).filter((mark) => !contains(first, mark));
  Object.assign(sheet, { run: currentRun(), opening: first });
}

/** Notes what is drawn on each 2D canvas. `isEngines` tells those that an adapter speaks for. */
export function watchCanvases(isEngines: (canvas: HTMLCanvasElement) => boolean): void {
  const { prototype } = CanvasRenderingContext2D;
  const wipe = (canvas: HTMLCanvasElement, sheet: Sheet): void => {
    Object.assign(sheet, { marks: [], illegible: false, run: currentRun(), opening: undefined });
    sheet.ignored = isEngines(canvas);
  };
  const add = (context: CanvasRenderingContext2D, make: () => Mark[] | (() => Mark)): void => {
    const { canvas } = context;
    const sheet = sheetOf(canvas);
    if (sheet.ignored || context.globalAlpha < LEAST_ALPHA) return;
    const made = make();
    const [first] = Array.isArray(made) ? made : [];
    const isOpening = sheet.run !== currentRun();
    if (first && covers(canvas, first) && (first.opaque || isOpening)) wipe(canvas, sheet);
    else if (isOpening) beginRun(sheet, first);
    if (sheet.marks.length > MOST_MARKS) sheet.illegible = true;
    else sheet.marks.push(...(Array.isArray(made) ? made : [made]));
  };
  const shape = (
    context: CanvasRenderingContext2D,
    find: (matrix: Matrix) => (Rect & Pick<Mark, 'kind'>)[],
    paint: 'fillStyle' | 'strokeStyle',
    isSolid = false,
  ): void =>
    add(context, () => {
      const colour = context[paint];
      const look = typeof colour === 'string' ? colour : 'pattern';
      const opaque = isSolid && context.globalAlpha === 1 && look.startsWith('#');
      const style = styleIn(context, { gradient: typeof colour === 'object' && stops.get(colour) });
      return find(matrixOf(context)).map((box) => ({ ...box, look, style, opaque }));
    });

  watchPaths();
  after(CanvasGradient.prototype, 'addColorStop', (gradient, [, colour]) =>
    stops.set(gradient, `${stops.get(gradient) ?? ''} ${colour}`.trim().slice(-100)),
  );
  for (const name of ['fill', 'stroke'] as const) {
    after(prototype, `${name}Rect`, (context, [x, y, width, height]) =>
      shape(
        context,
        (matrix) => [{ ...transformed({ x, y, width, height }, matrix), kind: 'shape' }],
        `${name}Style`,
        name === 'fill',
      ),
    );
    after(prototype, name, (context, [path]) =>
      shape(
        context,
        (matrix) =>
          pathOf(path instanceof Path2D ? path : context)?.shapes(
            matrix,
            name === 'stroke' ? context.lineWidth : 0,
          ) ?? [],
        `${name}Style`,
      ),
    );
  }
  for (const name of ['fillText', 'strokeText'] as const) {
    after(prototype, name, (context, [text, x, y]) =>
      add(context, () => words(context, text, x, y)),
    );
  }
  after(prototype, 'drawImage', (context, [source, ...numbers]) =>
    add(context, () => picture(context, source, numbers)),
  );
  after(prototype, 'clearRect', (context, [x, y, width, height]) => {
    const sheet = sheetOf(context.canvas);
    if (sheet.ignored) return;
    const box = transformed({ x, y, width, height }, matrixOf(context));
    if (covers(context.canvas, box)) wipe(context.canvas, sheet);
    else sheet.marks = marksOf(sheet).filter((mark) => !contains(box, mark));
  });
  after(prototype, 'putImageData', ({ canvas }) => (sheetOf(canvas).illegible = true));
  for (const side of ['width', 'height'] as const) {
    const size = accessor(HTMLCanvasElement.prototype, side);
    intercept(HTMLCanvasElement.prototype, side, {
      set(canvas, pixels) {
        size.set(canvas, pixels);
        const sheet = sheets.get(canvas);
        if (sheet) wipe(canvas, sheet);
      },
    });
  }
}

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

function words(context: CanvasRenderingContext2D, text: unknown, x: number, y: number): () => Mark {
  const { font, textAlign, textBaseline } = context;
  const matrix = matrixOf(context);
  const look = String(text);
  const { fillStyle } = context;
  const style = styleIn(context, {
    colour: typeof fillStyle === 'string' && fillStyle !== '#000000' && fillStyle,
  });
  return () => {
    ruler ??= new OffscreenCanvas(1, 1).getContext('2d');
    const size = ruler && Object.assign(ruler, { font, textAlign, textBaseline }).measureText(look);
    const { actualBoundingBoxLeft: left = 0, actualBoundingBoxRight: right = 0 } = size ?? {};
    const { actualBoundingBoxAscent: up = 0, actualBoundingBoxDescent: down = 0 } = size ?? {};
    const box = { x: x - left, y: y - up, width: left + right, height: up + down };
    const fontSize = (pixelsIn(font) ?? 0) * scaleOf(matrix);
    return { ...transformed(box, matrix), kind: 'text', look, style, fontSize };
  };
}

function picture(context: CanvasRenderingContext2D, source: object, numbers: number[]): Mark[] {
  const { width: wide = 0, height: high = 0 } = source as Partial<Rect>;
  const [x = 0, y = 0, width = wide, height = high] = numbers.slice(-4);
  const [cutX = 0, cutY = 0, cutWidth = wide, cutHeight = high] = numbers.slice(0, -4);
  const matrix = matrixOf(context);
  const box = transformed({ x, y, width, height }, matrix);

  // A canvas that is copied whole is a back buffer, or a library's wrapper around one image.
  const inner = sheets.get(source);
  const marks = inner ? marksOf(inner) : [];
  if (marks.length > 1 && covers(context.canvas, box)) {
    const copy = multiply(matrix, placing(x, y, 0, width / cutWidth, height / cutHeight));
    const place = multiply(copy, placing(-cutX, -cutY));
    return [
      { ...box, kind: 'shape', look: 'copy' },
      ...marks.map((mark) => ({ ...mark, ...transformed(mark, place) })),
    ];
  }
  const name = fileOf(source) ?? marks.findLast(({ kind }) => kind !== 'shape')?.look;
  const frame = cutWidth < wide || cutHeight < high ? `@${cutX},${cutY}` : '';
  const cut = frame ? { x: cutX, y: cutY, width: cutWidth, height: cutHeight } : undefined;
  const visiblePart: Mark['visiblePart'] = () => visiblePartOf(source, cut, matrix);
  return [
    {
      ...box,
      kind: 'image',
      look: `${name ?? anonymous(source)}${frame}`,
      style: styleIn(context),
      visiblePart,
    },
  ];
}

/** Undefined if nothing has been drawn there in 2D. */
export function lookAtCanvas(
  canvas: HTMLCanvasElement,
  options: { tappable: boolean },
): (Drawing & { illegible: boolean }) | undefined {
  const sheet = sheets.get(canvas);
  if (!sheet) return undefined;
  const { width, height } = canvas;
  const marks = marksOf(sheet).filter((mark) => mark.width + mark.height > 0);
  const things = sheet.sketch.thingsOf(marks, width, options);
  return { engine: '2D canvas', canvas, width, height, things, illegible: sheet.illegible };
}
