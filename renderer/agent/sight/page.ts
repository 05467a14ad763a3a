import type { Rect } from '../../../common/inspection';
import type { MeasuredCanvas, MeasuredPage } from '../../../common/sight';
import { inPoints, isRoot, lineage, shareOfScreen, styleFor, view } from './geometry';

/** A smaller canvas is an icon or a chart, not the game. */
const MIN_SHARE_OF_SCREEN = 0.08;
/** One with fewer pixels on a side is a gradient or a pattern. */
const MIN_SIDE_PX = 32;
const DEFAULT_SIZE = { width: 300, height: 150 };

/** Reading a canvas's pixels is slow, so one that has been drawn on is not read again. */
const used = new WeakSet<HTMLCanvasElement>();
let blank: string | undefined;

export function measurePage(): MeasuredPage {
  return {
    hasViewportTag: document.querySelector('meta[name=viewport i]') !== null,
    scroll: scrollRange(),
    canvas: mainCanvas(),
  };
}

export function scrollRange(): MeasuredPage['scroll'] {
  const { scrollWidth = 0, scrollHeight = 0 } = document.scrollingElement ?? {};
  const { width, height, scale } = view();
  const range = (overflow: 'overflowX' | 'overflowY', excess: number): number => {
    // The screen takes the root's overflow, or else the body's.
    const rule = [...document.querySelectorAll('html, body')]
      .map((element) => styleFor(element)[overflow])
      .find((value) => value !== 'visible');
    return rule === 'hidden' || rule === 'clip' ? 0 : Math.max(0, Math.round(excess * scale));
  };
  return {
    across: range('overflowX', scrollWidth - width),
    down: range('overflowY', scrollHeight - height),
  };
}

/** Where a canvas's pixels, or a frame's page, are shown. */
export function pictureBox(surface: HTMLCanvasElement | HTMLIFrameElement): Rect {
  const box = contentBox(surface);
  const { objectFit } = styleFor(surface);
  if (surface instanceof HTMLIFrameElement || !['contain', 'cover'].includes(objectFit)) return box;
  const fit = objectFit === 'contain' ? Math.min : Math.max;
  const scale = fit(box.width / surface.width, box.height / surface.height);
  const [width, height] = [scale * surface.width, scale * surface.height];
  return {
    x: box.x + (box.width - width) / 2,
    y: box.y + (box.height - height) / 2,
    width,
    height,
  };
}

function mainCanvas(): MeasuredCanvas | undefined {
  const [canvas] = [...document.querySelectorAll('canvas')]
    .filter((each) => Math.min(each.width, each.height) >= MIN_SIDE_PX)
    .filter((each) => shareOfScreen(each) >= MIN_SHARE_OF_SCREEN && !isUnused(each))
    .sort((a, b) => shareOfScreen(b) - shareOfScreen(a) || b.width - a.width);
  if (!canvas) return undefined;
  const { imageRendering, objectFit } = styleFor(canvas);
  return {
    ...inPoints(contentBox(canvas)),
    id: canvas.id ? `#${canvas.id.slice(0, 40)}` : 'canvas',
    pixels: { width: canvas.width, height: canvas.height },
    pixelated: ['pixelated', 'crisp-edges'].includes(imageRendering),
    reshaped: objectFit !== 'fill' || lineage(canvas).some(isTurned),
    windowed: lineage(canvas.parentElement).some((outer) => isWindowOn(canvas, outer)),
  };
}

/** Still empty and at the default size, like an overlay that waits for its confetti. */
function isUnused(canvas: HTMLCanvasElement): boolean {
  if (canvas.width !== DEFAULT_SIZE.width || canvas.height !== DEFAULT_SIZE.height) return false;
  if (used.has(canvas)) return false;
  try {
    blank ??= document.createElement('canvas').toDataURL();
    if (canvas.toDataURL() !== blank) used.add(canvas);
    return !used.has(canvas);
  } catch {
    // Only drawing can make a canvas unreadable.
    return false;
  }
}

function contentBox(canvas: HTMLElement): DOMRect {
  const box = canvas.getBoundingClientRect();
  const style = styleFor(canvas);
  const zoom = box.width / canvas.offsetWidth;
  const edge = (side: string): number =>
    zoom *
    (parseFloat(style.getPropertyValue(`border-${side}-width`)) +
      parseFloat(style.getPropertyValue(`padding-${side}`)));
  return new DOMRect(
    box.x + edge('left'),
    box.y + edge('top'),
    box.width - edge('left') - edge('right'),
    box.height - edge('top') - edge('bottom'),
  );
}

export function isTurned(element: Element): boolean {
  const { transform, rotate } = styleFor(element);
  if (rotate !== 'none' || transform === 'none') return rotate !== 'none';
  const { b, c } = new DOMMatrix(transform);
  return b !== 0 || c !== 0;
}

function isWindowOn(canvas: HTMLCanvasElement, outer: Element): boolean {
  if (isRoot(outer) || styleFor(outer).overflow === 'visible') return false;
  const { width, height } = outer.getBoundingClientRect();
  const inner = canvas.getBoundingClientRect();
  return width <= view().width + 1 && (width < inner.width - 1 || height < inner.height - 1);
}
