import { centreOf } from '../../../common/rects';
import { isControl, type SeenElement } from '../../../common/sight';
import { listed, oneOf, quote } from '../../../common/text/wording';
import { frameAt, type Frame } from '../../../common/trace';
import { nameOf } from '../../judge/elements';
import type { PlayedStep } from '../../judge/rubric/recording';
import { isSameScreen } from '../../judge/screens';
import { findElement } from '../../judge/words';
import { canReach, pointOf, targetOf, type Action } from '../../play/actions';
import { swipeOn, tapCandidates } from '../../play/exploring/trials';
import type { Step } from '../format/schema';
import type { Player } from '../player';
import { catchUp, FRAME_MS, keyNamed, pause, send } from './inputs';
import { optionsOn } from './way-in';

// In game time.
const FIND_WITHIN_MS = 5000;
const ANSWER_MS = 700;
const MESSAGE_MS = 600;

type Result = Partial<PlayedStep>;

function subjectIn(frame: Frame, { tap }: Step, { view }: Player): SeenElement | undefined {
  const named = tap?.map((name) => findElement(frame, name));
  return (named ?? frame.elements.filter(({ role }) => role === 'input')).find(
    (each) => each && canReach(each, view),
  );
}

/** The inputs of a rubric's `start`, one by one. A hint that does not fit this game is passed over. */
export async function* hintsOf(steps: Step[], player: Player): AsyncGenerator<Action> {
  for (const step of steps) {
    if (step.wait !== undefined) await pause(player, step.wait);
    const frame = await player.look();
    const element =
      (step.tap ?? step.type) === undefined ? undefined : subjectIn(frame, step, player);
    const target = element && targetOf(element, frame, player.view);
    const [x, y] = step['tap-at'] ?? [];
    if (target)
      yield step.type === undefined
        ? { kind: 'tap', target }
        : { kind: 'type', target, text: step.type };
    if (x !== undefined && y !== undefined) yield { kind: 'tap', target: { at: { x, y } } };
    if (step.key?.[0] !== undefined) yield keyNamed(step.key[0]);
    if (step.swipe) yield swipeOn(frame, player.view, step.swipe);
  }
}

/** Of several keys, the first that leads to another screen. */
async function pressKeys(player: Player, keys: string[], holdMs?: number): Promise<Result> {
  for (const [at, key] of keys.entries()) {
    const [before, eventMs] = [await player.look(), player.nowMs];
    await send(player, keyNamed(key), holdMs);
    const isLast = at === keys.length - 1;
    if (
      isLast ||
      (await player.until((frame) => !isSameScreen(before, frame), ANSWER_MS, 2 * FRAME_MS))
    )
      return { eventMs, name: `pressing ${key}`, isBlind: true };
  }
  return {};
}

async function tapNamed(player: Player, step: Step): Promise<Result> {
  const { driver, view } = player;
  const frame = await player.until(
    (each) => subjectIn(each, step, player) !== undefined,
    FIND_WITHIN_MS,
    2 * FRAME_MS,
  );
  const element = frame && subjectIn(frame, step, player);
  if (!element) {
    const others = tapCandidates(await player.look(), view).map((each) => quote(nameOf(each)));
    const wanted = step.tap ? `${oneOf(step.tap.map(quote))} to tap` : 'field to type in';
    const instead = others.length > 0 ? ` The screen has ${listed(others)}.` : '';
    return { failure: { why: `There was no ${wanted}.${instead}`, isSpoilt: false } };
  }
  const eventMs = player.nowMs;
  await (step.hold === undefined
    ? driver.reach(element)
    : driver.tapAt(centreOf(element), step.hold));
  if (step.type !== undefined) await driver.type(step.type);
  await catchUp(player);
  return { eventMs, name: `a tap on ${quote(nameOf(element))}`, isBlind: !isControl(element) };
}

/** A tap, a key, a swipe or some typing. */
export async function makeInput(player: Player, step: Step): Promise<Result> {
  if (step.key) return pressKeys(player, step.key, step.hold);
  if ((step.tap ?? step.type) !== undefined) return tapNamed(player, step);
  const frame = await player.look();
  const [x = 0, y = 0] = step['tap-at'] ?? [];
  if (step.swipe) await send(player, swipeOn(frame, player.view, step.swipe));
  else await player.driver.tapAt(pointOf({ at: { x, y } }, frame, player.view), step.hold);
  await catchUp(player);
  return { name: step.swipe ? `a swipe ${step.swipe}` : 'a tap', isBlind: true };
}

/** Answers a message that the last action has brought up, if there is one. */
export async function dismiss(player: Player, { eventMs }: PlayedStep): Promise<void> {
  const before = frameAt(player.trace, eventMs);
  const old = new Set(before && optionsOn(player, before).options.map(({ key }) => key));
  const frame = await pause(player, MESSAGE_MS);
  const { options, asked } = optionsOn(player, frame);
  const isOffered = (_: unknown, at: number): boolean =>
    at < asked || options[at]?.actions[0]?.kind === 'tap';
  const isButton = ({ actions: [action] }: (typeof options)[number]): boolean =>
    action?.kind !== 'tap' || action.target.element?.role !== 'sprite';
  const fresh = options.filter(isOffered).filter(isButton);
  const invited = options
    .slice(0, asked)
    .find(({ actions }) => actions[0]?.kind === 'key' && before && !isSameScreen(before, frame));
  const [action] =
    (
      fresh.find(
        ({ key, actions: [first] }) =>
          !old.has(key) && first?.kind === 'tap' && first.target.element?.role === 'button',
      ) ?? invited
    )?.actions ?? [];
  if (action) await send(player, action);
}
