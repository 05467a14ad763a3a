import { judgeSteps, overall, type Expectations } from '../../judge/rubric/line';
import type { Reading } from '../../judge/rubric/reading';
import type { Outcome, Things } from '../../judge/rubric/recording';
import { nameOfSound } from '../../judge/rubric/sound-claims';
import { leavesOf } from '../../judge/rubric/vocabulary';
import { isSameScreen, nameOfScreen } from '../../judge/screens';
import { recordAlone } from '../../play/clips';
import { expectationsOf } from '../format/claims';
import type { Step } from '../format/schema';
import type { Photo } from '../photo';
import type { Player } from '../player';
import { heard, shown, type Evidence } from '../proposal';
import { Actor } from './actor';
import { catchUp, FRAME_MS, pause } from './inputs';
import { readingOf, type SetUp } from './set-up';
import { retrace } from './way-in';

// In game time.
/** Words need fewer looks than things that move, which matters in a wait of a minute. */
const SLOW_FRAME_MS = 5 * FRAME_MS;
const LONG_WAIT_MS = 10_000;
/** Each new trial starts this much later, to meet other traffic. No game's timer keeps step with it. */
const LATER_MS = 350;
const AFTERMATH_MS = 2000;

export interface TrialPlan {
  /** The steps of each line that shares the trial. They differ only in what they expect at the end. */
  lines: Step[][];
  things: Things;
  setUp?: SetUp;
  isInPlay: boolean;
  /** How many trials there have been before this one. */
  attempt: number;
  /** Leave out the input of the step that is to be ignored. */
  isControl?: boolean;
}

export interface LineTrial {
  outcome: Outcome;
  evidence: Evidence[];
}

export function expectationsIn(steps: Step[], things: Things): Expectations {
  return steps.map(({ expect }) => expect && expectationsOf(expect, things));
}

/** How many of the steps decide what is done to the game. */
export function actingLength(steps: Step[]): number {
  return steps.findLastIndex(({ expect }) => !expect || expect.while !== undefined) + 1;
}

/** The clock starts when the first screen does, though it takes a while to be sure that it is no splash. */
async function reachFirstScreen(player: Player): Promise<number> {
  const screen = await player.arrive();
  await catchUp(player);
  const { frames } = player.trace;
  const isEarlier = frames.findLastIndex(
    (frame) => frame.elements.length === 0 || !isSameScreen(screen, frame),
  );
  return frames[isEarlier + 1]?.ms ?? screen.ms;
}

function needsFastFrames(lines: Step[][], things: Things): boolean {
  const expectations = lines
    .flatMap((steps) => expectationsIn(steps, things))
    .flatMap((each) => each ?? []);
  const isSlow = ({ claim, withinMs }: (typeof expectations)[number]): boolean =>
    withinMs >= LONG_WAIT_MS &&
    leavesOf(claim).every(({ kind }) => kind === 'text' || kind === 'screen');
  return (
    !expectations.some(isSlow) ||
    lines.flat().some(({ expect }) => expect?.duration !== undefined || expect?.while)
  );
}

/** Plays the steps once, for as long as any of their lines has an expectation pending. */
export async function playTrial(
  player: Player,
  plan: TrialPlan,
): Promise<{ reading: Reading; lines: LineTrial[] }> {
  const { lines, things, setUp, isInPlay, attempt, isControl = false } = plan;
  player.film(FRAME_MS);
  if (isInPlay && setUp) {
    player.film();
    await retrace(player, setUp.route.inputs, setUp.route.startMs);
  }
  const startMs = isInPlay ? player.nowMs : await reachFirstScreen(player);
  const reading = readingOf(player, things, startMs, isInPlay);
  const isHurried = Object.values(things).some(
    ({ drifts, kind }) => drifts === true || kind === 'pads',
  );
  if (attempt > 0 && !isHurried) await pause(player, attempt * LATER_MS);

  const photos = new Map<number, Photo>();
  const picture = async (caption: string, outcome?: Outcome): Promise<Evidence[]> => {
    const photo = photos.get(player.nowMs) ?? (await player.photo());
    photos.set(player.nowMs, photo);
    return [shown(photo, caption, outcome?.boxes?.slice(0, 12)) ?? []].flat();
  };
  const evidenceOf = async (outcome: Outcome): Promise<Evidence[]> => {
    if (isControl || (outcome.isSpoilt && attempt === 0)) return [];
    const [sound] = outcome.sounds ?? [];
    const take = sound && heard(await recordAlone(player.driver, [sound]), nameOfSound(sound));
    return [
      ...(await picture(nameOfScreen(await player.look()), outcome)),
      ...(take ? [take] : []),
    ];
  };
  const actor = new Actor(player, reading, setUp);
  const slowMs = needsFastFrames(lines, things) ? FRAME_MS : SLOW_FRAME_MS;
  const playOn = async (sinceMs: number, step?: Step): Promise<void> => {
    const isLong = player.nowMs - sinceMs > 3000;
    player.film(isLong ? slowMs : FRAME_MS);
    const endMs = player.nowMs + (isLong ? 10 : 4) * FRAME_MS;
    while (step && player.nowMs < endMs && !(await actor.keepUp(step)).failure);
    await catchUp(player, endMs);
    await player.sounds();
  };

  const [steps = []] = lines;
  const acting = steps.slice(0, actingLength(steps));
  const shared = expectationsIn(acting, things);
  const earlier: Evidence[] = [];
  for (const [index, step] of acting.entries()) {
    if (step.expect) {
      const judge = (): Outcome =>
        judgeSteps(shared.slice(0, index + 1), reading).at(-1) as Outcome;
      await player.sounds();
      for (const sinceMs = player.nowMs; shared[index]?.length && judge().state === 'pending';)
        await playOn(sinceMs, step.expect.while);
      player.film(FRAME_MS);
      if (shared[index]?.length && judge().state !== 'held') break;
      if (shared[index]?.length && index < acting.length - 1)
        earlier.push(...(await evidenceOf(judge())));
    } else {
      const played = await actor.take(step, { isSkipped: isControl && step.ignored !== undefined });
      reading.recording.played[index] = played;
      if (played.failure) break;
    }
  }
  if (acting.some(({ ignored }) => ignored)) await pause(player, AFTERMATH_MS);

  const results = new Map<Step[], LineTrial>();
  await player.sounds();
  const sinceMs = player.nowMs;
  for (;;) {
    for (const line of lines.filter((each) => !results.has(each))) {
      const outcomes = judgeSteps(expectationsIn(line, things), reading);
      const outcome = outcomes.length > 0 ? overall(outcomes) : { state: 'held' as const, why: '' };
      if (outcome.state !== 'pending')
        results.set(line, { outcome, evidence: [...(await evidenceOf(outcome)), ...earlier] });
    }
    if (results.size === lines.length)
      return { reading, lines: lines.map((line) => results.get(line) as LineTrial) };
    await playOn(sinceMs);
  }
}
