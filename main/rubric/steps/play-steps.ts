import type { Device } from '../../../common/devices/devices';
import { centreOf } from '../../../common/rects';
import type { SeenElement } from '../../../common/sight';
import { listed, oneOf, quote } from '../../../common/text/wording';
import { canReach, perform, pointOf } from '../../play/actions';
import { swipeOn, tapCandidates } from '../../play/exploring/trials';
import { findElement } from '../../judge/words';
import type { Examiner } from '../examiner';
import type { Step } from '../format/schema';
import type { Frame } from '../../../common/trace';
import type { Player } from '../player';
import { allOf, CannotTell, shown, type Proposal } from '../proposal';
import { nameOf } from '../../judge/elements';
import { judgeExpectation, judgeLayout } from './expectations';
import { StepRun } from './step-run';

/** In game time. */
const FIND_WITHIN_MS = 5000;
const BETWEEN_TAPS_MS = 200;

/** Plays a line's steps from a fresh load. It is met if every expectation holds. */
export async function playSteps(examiner: Examiner, steps: Step[]): Promise<Proposal> {
  const parts = await examiner.play(async (player) => {
    const run = await StepRun.begin(player);
    const found: Proposal[] = [];
    for (const step of steps) {
      if (step.expect) found.push(...(await judgeExpectation(run, step.expect)));
      else await act(run, step);
      if (found.some(({ verdict }) => verdict !== 'met')) break;
    }
    return found;
  });
  for (const [index, { expect }] of steps.entries())
    for (const phone of expect?.layout ?? [])
      if (parts.every(({ verdict }) => verdict === 'met'))
        parts.push(await layoutAfter(examiner, steps.slice(0, index + 1), phone));
  return allOf(parts);
}

function layoutAfter(examiner: Examiner, steps: Step[], phone: Device): Promise<Proposal> {
  return examiner.play(async (player) => judgeLayout(await follow(player, steps)), { phone });
}

/** Does the steps and passes over what they expect, but for the time that it takes. */
export async function follow(
  player: Player,
  steps: Step[],
  after?: (index: number) => Promise<void>,
): Promise<StepRun> {
  const run = await StepRun.begin(player);
  for (const [index, step] of steps.entries()) {
    if (step.expect) await judgeExpectation(run, step.expect);
    else await act(run, step);
    await after?.(index);
  }
  return run;
}

async function act(run: StepRun, step: Step): Promise<void> {
  const { player } = run;
  const { driver, view } = player;
  if (step.wait !== undefined) {
    await run.until(() => false, step.wait);
    return;
  }
  for (let times = 0; times < (step.times ?? 1); times++) {
    if (times > 0) await run.until(() => false, BETWEEN_TAPS_MS);
    const element = await subjectOf(run, step);
    const frame = await player.look();
    if (times === 0) run.actedMs = player.nowMs;
    const [x, y] = step['tap-at'] ?? [];
    if (element && step.hold === undefined) await driver.reach(element);
    else if (element) await driver.tapAt(centreOf(element), step.hold);
    else if (x !== undefined && y !== undefined)
      await driver.tapAt(pointOf({ at: { x, y } }, frame, view), step.hold);
    if (step.type !== undefined) await driver.type(step.type);
    if (step.key !== undefined) await driver.press(step.key);
    if (step.swipe) await perform(player, swipeOn(frame, view, step.swipe));
  }
}

/** What a step touches, once it is there. A step that cannot be taken leaves its line undecided. */
async function subjectOf(run: StepRun, { tap, type }: Step): Promise<SeenElement | undefined> {
  if (!tap && type === undefined) return undefined;
  const { player } = run;
  const find = (frame: Frame): SeenElement | undefined =>
    (
      tap?.map((name) => findElement(frame, name)) ??
      frame.elements.filter(({ role }) => role === 'input')
    ).find((each) => each && canReach(each, player.view));
  const frame = await run.until((each) => find(each) !== undefined, FIND_WITHIN_MS);
  if (frame) return find(frame);
  const others = tapCandidates(await player.look(), player.view);
  const wanted = tap ? `${oneOf(tap.map(quote))} to tap` : 'field to type in';
  const instead =
    others.length > 0
      ? ` The screen has ${listed(others.map((each) => quote(nameOf(each))))}.`
      : '';
  throw new CannotTell(
    `There was no ${wanted}.${instead}`,
    shown(await player.photo(), 'Where the steps ended', others),
  );
}
