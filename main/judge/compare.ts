import type { SeenElement } from '../../common/sight';
import type { Frame, Trace } from '../../common/trace';

/** How one instant of two runs differs. The clock and the seed are ours, so an input is the cause. */
export interface Difference {
  ms: number;
  frame: Frame;
  control: Frame;
  /** What only the one run shows, and what only the control does. */
  gained: SeenElement[];
  lost: SeenElement[];
}

const keys = new WeakMap<SeenElement, string>();

/** Ids are left out, since a thing that one run makes shifts the numbers of all that come after. */
export function appearanceOf(element: SeenElement): string {
  const { x, y, width, height, label, picture, state, style } = element;
  const key =
    keys.get(element) ??
    [...[x, y, width, height].map(Math.round), label, picture, state, style].join('\n');
  keys.set(element, key);
  return key;
}

/** Those of `some` that have no look-alike in the same place among `others`. */
export function missingFrom(others: SeenElement[], some: SeenElement[]): SeenElement[] {
  const known = new Set(others.map(appearanceOf));
  return some.filter((each) => !known.has(appearanceOf(each)));
}

/** Each instant that both runs looked at, and at which they differ. */
export function differences(
  trace: Trace,
  control: Trace,
  fromMs = 0,
  toMs = Infinity,
): Difference[] {
  const controls = new Map(control.frames.map((frame) => [frame.ms, frame]));
  const frames = new Map(trace.frames.map((frame) => [frame.ms, frame]));
  return [...frames.values()].flatMap((frame) => {
    const { ms, elements, scene } = frame;
    const other = ms >= fromMs && ms <= toMs ? controls.get(ms) : undefined;
    if (!other) return [];
    const [gained, lost] = [
      missingFrom(other.elements, elements),
      missingFrom(elements, other.elements),
    ];
    const isSame = gained.length + lost.length === 0 && scene === other.scene;
    return isSame ? [] : { ms, frame, control: other, gained, lost };
  });
}
