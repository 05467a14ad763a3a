import type { Rect } from '../../common/inspection';
import { centreOf, distance, intersection, type Point } from '../../common/rects';
import { has, type SeenElement, type Sight } from '../../common/sight';
import { fieldOf } from '../../common/trace';
import { isSameScreen } from '../judge/screens';
import type { Driver } from './driver';
import type { Run } from './run';

/** Something to touch, in terms that hold on another phone and after another load. */
export interface Target {
  /** Absent for a bare place. */
  element?: Pick<SeenElement, 'id' | 'role' | 'label' | 'picture'>;
  /** As shares of the game's canvas, or else of the page. */
  at: Point;
}

export type Action =
  | { kind: 'tap'; target: Target; times?: number }
  | { kind: 'type'; target: Target; text: string }
  | { kind: 'swipe'; from: Target; to: Target }
  | { kind: 'key'; key: string }
  | { kind: 'wait'; ms: number };

const BETWEEN_TAPS_MS = 200;
const WATCH_STEP_MS = 400;

export function targetAt(point: Point, sight: Sight, view: Rect, on?: SeenElement): Target {
  const field = fieldOf(sight, view);
  const at = { x: (point.x - field.x) / field.width, y: (point.y - field.y) / field.height };
  return { at, element: on && { id: on.id, role: on.role, label: on.label, picture: on.picture } };
}

export function targetOf(element: SeenElement, sight: Sight, view: Rect): Target {
  return targetAt(centreOf(element), sight, view, element);
}

export function pointOf({ at }: Target, sight: Sight, view: Rect): Point {
  const field = fieldOf(sight, view);
  return { x: field.x + at.x * field.width, y: field.y + at.y * field.height };
}

/** The thing that looks the same and lies nearest to where it was, or else has its id. */
export function locate(target: Target, sight: Sight, view: Rect): SeenElement | undefined {
  const { element } = target;
  if (!element) return undefined;
  const spot = pointOf(target, sight, view);
  const sameRole = sight.elements.filter(({ role }) => role === element.role);
  const alike = sameRole.filter(
    ({ label, picture }) =>
      label === element.label && (label !== undefined || picture === element.picture),
  );
  const [nearest] = alike.toSorted(
    (a, b) => distance(centreOf(a), spot) - distance(centreOf(b), spot),
  );
  const byId = (some: SeenElement[]): SeenElement | undefined =>
    some.find(({ id }) => id === element.id);
  return (element.role === 'sprite' ? undefined : byId(alike)) ?? nearest ?? byId(sameRole);
}

export function canReach(element: SeenElement, view: Rect): boolean {
  return (
    !has(element, 'undrawn') &&
    (has(element, 'in-flow') || intersection(element, view) !== undefined)
  );
}

/** Returns whether there was anything to touch. */
export async function touch(driver: Driver, target: Target, sight?: Sight): Promise<boolean> {
  const now = sight ?? (await driver.look());
  const { view } = driver.framing;
  const element = locate(target, now, view);
  if (element && canReach(element, view)) return driver.reach(element);
  const spot = { ...pointOf(target, now, view), width: 1, height: 1 };
  if (target.element || !intersection(spot, view)) return false;
  await driver.tapAt(spot);
  return true;
}

/** Does it, or as much of it as comes before another screen. */
export async function perform(run: Run, action: Action): Promise<void> {
  const start = await run.look();
  const { driver, view } = run;
  switch (action.kind) {
    case 'tap':
      for (
        let taps = 0, sight = start;
        taps < (action.times ?? 1) && isSameScreen(start, sight);
        taps++
      ) {
        if (!(await touch(driver, action.target, sight))) return;
        sight = await run.wait(BETWEEN_TAPS_MS);
      }
      return;
    case 'type':
      // Typed again and again, a name that the page repeats would make each screen a new one.
      if (start.elements.some(({ role, label }) => role === 'input' && label === action.text))
        return;
      if (await touch(driver, action.target, start)) await driver.type(action.text);
      return;
    case 'swipe': {
      const [from, to] = [pointOf(action.from, start, view), pointOf(action.to, start, view)];
      await driver.drag([from, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to], 32);
      return;
    }
    case 'key':
      await driver.press(action.key);
      return;
    case 'wait':
      await run.until((frame) => !isSameScreen(start, frame), action.ms, WATCH_STEP_MS);
  }
}
