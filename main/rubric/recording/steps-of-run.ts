import { stringify } from 'yaml';
import type { Rect } from '../../../common/inspection';
import { areaOf, contains, distance, type Point } from '../../../common/rects';
import { isControl, type SeenElement, type Sight } from '../../../common/sight';
import { targetAt } from '../../play/actions';
import { landmarksOf, nameOfScreen } from '../../judge/screens';
import { findElement } from '../../judge/words';
import { LONGEST_WAIT_S, type Step } from '../format/schema';

/** One touch or key, and the screen just before it. */
export type Deed = { atMs: number; sight: Sight } & (
  { from: Point; to: Point; heldMs: number } | { key: string }
);

export interface Run {
  deeds: Deed[];
  view: Rect;
  endMs: number;
  last?: Sight;
}

const SWIPE_PT = 24;
const LONG_PRESS_MS = 300;
/** What a step's own tap takes. */
const TAP_MS = 48;
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta', 'CapsLock', 'Dead'];

const rounded = (value: number, step: number): number =>
  Number((Math.round(value / step) * step).toFixed(3));

function under(point: Point, { elements }: Sight): SeenElement | undefined {
  const spot = { ...point, width: 0, height: 0 };
  const there = elements.filter(
    (each) => contains(each, spot) && (isControl(each) || (each.role === 'text' && !each.parent)),
  );
  return there.sort(
    (a, b) => Number(isControl(b)) - Number(isControl(a)) || areaOf(a) - areaOf(b),
  )[0];
}

/** By a name where one finds that very thing, since a name holds on every size and a place may not. */
function touchStep({ from, to, heldMs, sight }: Extract<Deed, { from: Point }>, view: Rect): Step {
  if (distance(from, to) >= SWIPE_PT) {
    const [across, down] = [to.x - from.x, to.y - from.y];
    return {
      swipe:
        Math.abs(across) > Math.abs(down)
          ? across > 0
            ? 'right'
            : 'left'
          : down > 0
            ? 'down'
            : 'up',
    };
  }
  const hold = heldMs >= LONG_PRESS_MS ? { hold: rounded(heldMs, 50) } : {};
  const element = under(from, sight);
  const names = element ? [element.label, element.file, element.picture, element.id] : [];
  const name = names.find(
    (each) => each && !each.startsWith('shape') && findElement(sight, each) === element,
  );
  if (name) return { tap: [name], ...hold };
  const { at } = targetAt(from, sight, view);
  const share = (value: number): number => rounded(Math.min(1, Math.max(0, value)), 0.005);
  return { 'tap-at': [share(at.x), share(at.y)], ...hold };
}

/** What a person did, as steps that expect nothing. */
export function stepsOf({ deeds, view, endMs }: Run): Step[] {
  const steps: Step[] = [];
  let freeMs: number | undefined;
  let isInField = false;
  const waitUntil = (ms: number): void => {
    const wait = Math.min(1000 * LONGEST_WAIT_S, rounded(ms - (freeMs ?? ms), 50));
    if (wait > 0) steps.push({ wait });
  };
  for (const deed of deeds) {
    const last = steps.at(-1);
    if ('key' in deed && MODIFIERS.includes(deed.key)) continue;
    if ('key' in deed && isInField && Array.from(deed.key).length === 1) {
      if (last?.type === undefined) steps.push({ type: deed.key });
      else last.type += deed.key;
    } else if ('key' in deed && deed.key === 'Backspace' && last?.type) {
      last.type = Array.from(last.type).slice(0, -1).join('');
    } else {
      waitUntil(deed.atMs);
      steps.push(
        'key' in deed ? { key: deed.key === ' ' ? 'Space' : deed.key } : touchStep(deed, view),
      );
    }
    isInField =
      deed.sight.elements.some(({ role }) => role === 'input') ||
      ('from' in deed && isInField && !under(deed.from, deed.sight));
    freeMs = deed.atMs + (steps.at(-1)?.hold ?? TAP_MS);
  }
  waitUntil(endMs);
  return steps.filter(({ type }) => type?.trim() !== '');
}

/** A rubric of one line, which expects the screen that the run ended on. */
export function rubricOf(run: Run, title: string): string {
  const { last } = run;
  const isNamed =
    last && landmarksOf(last).some(({ name }) => name.includes(nameOfScreen(last).slice(0, 30)));
  const expect = isNamed ? { screen: nameOfScreen(last) } : { layout: 'iphone-16' };
  const written = stepsOf(run).map(({ tap, wait, hold, ...rest }) => ({
    tap: tap?.[0],
    ...rest,
    wait: wait && `${wait / 1000} s`,
    hold: hold && `${hold / 1000} s`,
  }));
  const line = {
    id: 'recorded',
    title: 'Say here what these steps show',
    points: 1,
    steps: [...written, { expect }],
  };
  return stringify({ name: title, lines: [line] });
}
