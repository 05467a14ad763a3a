import { emptyTrace } from '../../../../common/trace';

export const VIEW = { x: 0, y: 0, width: 400, height: 800 };

export const sprite = (picture, x, y = 100) => ({
  ...{ id: picture, role: 'sprite', picture },
  ...{ x, y, width: 40, height: 40 },
});

export const tap = (atMs, x = 200, y = 400) => ({
  atMs,
  kind: 'touch',
  points: [{ x, y }],
  restMs: 48,
});

/** Two seconds, with a frame every 100 ms that shows what `elementsAt` gives for its time. */
export function traceOf(elementsAt: (ms: number) => object[] = () => [], more = {}) {
  const frames = Array.from({ length: 21 }, (_, index) => 100 * index).map((ms) => ({
    ...{ ms, scene: '', page: {}, unseen: [] },
    elements: elementsAt(ms),
  }));
  return { ...emptyTrace(VIEW), frames, ...more };
}
