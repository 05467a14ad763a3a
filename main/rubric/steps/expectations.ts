import { areaOf } from '../../../common/rects';
import { has, isControl, type SeenElement } from '../../../common/sight';
import { isPlaying, type LoggedSound } from '../../../common/sounds';
import { listed, oneOf, quote } from '../../../common/text/wording';
import { takeOf } from '../../play/clips';
import { landmarksOf, nameOfScreen } from '../../judge/screens';
import { findElement, says } from '../../judge/words';
import type { Expectation } from '../format/schema';
import { begunIn, cueOf, judgeSilence, nameOfSound, soundingIn } from '../listening/cues';
import type { Frame } from '../../../common/trace';
import { heard, met, notMet, seconds, shown, undecided, type Proposal } from '../proposal';
import { misfitsAmong } from '../../judge/fit';
import { artOf, isShown } from '../../judge/elements';
import { judgeDuration, TIMING_STEP_MS } from '../watching/showings';
import type { StepRun } from './step-run';

/** In game time, unless the rubric says otherwise. */
const WITHIN_MS = 3000;
const SLACK_MS = 500;
/** A tap's own click, and a fade, are over by then. */
const DYING_AWAY_MS = 1000;
/** A picture of this area could have words in it. */
const LEAST_LEGIBLE_PT = 2000;

type Finder = (frame: Frame) => SeenElement[] | undefined;

const either = (choices: string[]): string => oneOf(choices.map(quote));

function wordsIn({ elements }: Frame, choices: string[]): SeenElement[] | undefined {
  const found = elements.filter(
    (each) => isShown(each) && choices.some((words) => says(each.label, words)),
  );
  return found.length > 0 ? found : undefined;
}

/** One proposal for each thing that is expected, up to the first that does not hold. Layout is left out. */
export async function judgeExpectation(run: StepRun, expect: Expectation): Promise<Proposal[]> {
  const { screen, text, buttons, field, sound, duration, within = WITHIN_MS } = expect;
  const absent = expect['no-text'];
  const slackMs = expect['give-or-take'] ?? SLACK_MS;
  const judges = [
    screen && (() => see(run, `the screen ${either(screen)}`, screenNamed(screen), within)),
    text && (() => see(run, `the words ${either(text)}`, (frame) => wordsIn(frame, text), within)),
    buttons &&
      (() => see(run, `buttons for ${listed(buttons.map(quote))}`, buttonsNamed(buttons), within)),
    field !== undefined && (() => see(run, 'a field to type in', fieldNamed(field), within)),
    absent && (() => seeNo(run, absent, within)),
    sound !== undefined && (() => hear(run, sound, within)),
    duration !== undefined && (() => time(run, { ms: duration, slackMs })),
  ];
  const proposals: Proposal[] = [];
  for (const judge of judges)
    if (judge && proposals.every(({ verdict }) => verdict === 'met')) proposals.push(await judge());
  return proposals;
}

function screenNamed(names: string[]): Finder {
  return (frame) => {
    const signs = landmarksOf(frame).filter(
      ({ name, element }) =>
        !(element && (isControl(element) || element.parent)) &&
        names.some((each) => says(name, each)),
    );
    return signs.length > 0 ? signs.flatMap(({ element }) => element ?? []) : undefined;
  };
}

/** The longest name takes its button first, so that "Play Music" does not also stand for "Play". */
function buttonsNamed(names: string[]): Finder {
  return (frame) => {
    const found: SeenElement[] = [];
    const isSure = frame.elements.some((each) => isControl(each) && !has(each, 'guessed'));
    for (const name of names.toSorted((a, b) => b.length - a.length)) {
      const elements = frame.elements.filter(
        (each) =>
          isShown(each) && !found.includes(each) && (isControl(each) || (!isSure && !each.parent)),
      );
      const button = findElement({ ...frame, elements }, name);
      if (!button) return undefined;
      found.push(button);
    }
    return found;
  };
}

function fieldNamed(name: string): Finder {
  return ({ elements }) => {
    const fields = elements.filter(
      ({ role, label, id }) =>
        role === 'input' && (name === 'any' || says(`${label ?? ''} ${id}`, name)),
    );
    return fields.length > 0 ? fields : undefined;
  };
}

/** Why words that were not found may be there all the same. */
function blindSpotOf({ unseen, elements }: Frame): string | undefined {
  const isPicture = (each: SeenElement): boolean =>
    isShown(each) &&
    !each.label &&
    !each.parent &&
    areaOf(each) >= LEAST_LEGIBLE_PT &&
    !/^(shape|$)|^\p{So}/u.test(artOf(each));
  return unseen[0]?.why ?? (elements.some(isPicture) ? 'It may be in a picture.' : undefined);
}

async function see(run: StepRun, what: string, find: Finder, withinMs: number): Promise<Proposal> {
  const { player } = run;
  const frame = await run.until((each) => find(each) !== undefined, withinMs);
  const photo = await player.photo();
  const caption = nameOfScreen(run.screen);
  if (frame) return met(`The game showed ${what}.`, shown(photo, caption, find(frame)));
  const why = `The game did not show ${what} within ${seconds(withinMs)}.`;
  const blindSpot = blindSpotOf(await player.look());
  return (blindSpot ? undecided : notMet)(`${why} ${blindSpot ?? ''}`, shown(photo, caption));
}

async function seeNo(run: StepRun, words: string[], withinMs: number): Promise<Proposal> {
  const { player } = run;
  await run.until(() => false, Math.min(withinMs, DYING_AWAY_MS));
  await run.until((each) => !wordsIn(each, words), withinMs);
  const frame = await player.look();
  const found = wordsIn(frame, words);
  const picture = shown(await player.photo(), nameOfScreen(frame), found);
  if (found) return notMet(`The game still showed ${either(words)}.`, picture);
  const [unseen] = frame.unseen;
  return unseen
    ? undecided(unseen.why, picture)
    : met(`The game did not show ${either(words)}.`, picture);
}

async function hear(run: StepRun, wanted: string, withinMs: number): Promise<Proposal> {
  const { player, actedMs } = run;
  if (wanted === 'none') return hearNothing(run, withinMs);
  const fits = (sound: LoggedSound): boolean =>
    wanted === 'looping'
      ? sound.loop && isPlaying(sound)
      : wanted === 'any' || says(sound.name, wanted);
  const found = async (): Promise<LoggedSound[]> =>
    begunIn(await player.sounds(), wanted === 'looping' ? 0 : actedMs, Infinity).filter(fits);
  await run.until(async () => (await found()).length > 0, withinMs);
  const cue = await cueOf(player, (await found()).slice(0, 1));
  if (cue)
    return met(
      `It played ${cue.name}${wanted === 'looping' ? ', looping' : ''}.`,
      heard(cue.take, cue.name),
    );

  const others = soundingIn(await player.sounds(), actedMs, Infinity);
  const picture = shown(await player.photo(), 'While listening');
  if (others.length === 0)
    return judgeSilence(`Nothing sounded within ${seconds(withinMs)}.`, player.problems, picture);
  // A tune of single notes has no loop to show, and a sound need not be named after its job.
  const names = listed([...new Set(others.map(nameOfSound))]);
  const take = takeOf(await player.driver.record(actedMs));
  const why = `It played ${names}, and the rubric expects ${wanted === 'any' ? 'a new sound' : quote(wanted)}.`;
  return (wanted === 'any' ? notMet : undecided)(why, picture, heard(take, 'What played'));
}

async function hearNothing(run: StepRun, forMs: number): Promise<Proposal> {
  const { player } = run;
  await run.until(() => false, DYING_AWAY_MS + forMs);
  const fromMs = player.nowMs - forMs;
  const [sound] = soundingIn(await player.sounds(), fromMs, Infinity);
  const take = heard(
    takeOf(await player.driver.record(fromMs)),
    sound ? nameOfSound(sound) : 'The silence',
  );
  return sound
    ? notMet(`It went on playing ${nameOfSound(sound)}.`, take)
    : met(`Nothing sounded for ${seconds(forMs)}.`, take);
}

/** A screen lasts as long as its weightiest sign does. */
async function time(run: StepRun, asked: { ms: number; slackMs: number }): Promise<Proposal> {
  const { player } = run;
  await run.until(() => run.screen.ms >= run.actedMs, Math.min(asked.ms / 2, DYING_AWAY_MS));
  const { screen } = run;
  const first = await player.photo();
  const [sign] = landmarksOf(screen).sort((a, b) => b.weight - a.weight || 0);
  const name = quote(nameOfScreen(screen));
  const start = shown(first, `At ${seconds(first.ms - screen.ms)}`);
  if (!sign) return undecided('The screen has no name, headline or picture to time it by.', start);
  const isGone = (frame: Frame): boolean =>
    sign.element ? !landmarksOf(frame).some(({ key }) => key === sign.key) : run.screen !== screen;
  const end = await run.until(isGone, 2 * asked.ms + asked.slackMs + 20 * TIMING_STEP_MS);
  const ms = player.nowMs - screen.ms;
  const last = shown(await player.photo(), `At ${seconds(ms)}`);
  return end
    ? judgeDuration(name, ms, asked, start, last)
    : notMet(
        `${name} still showed after ${seconds(ms)}; the rubric asks for ${asked.ms / 1000}.`,
        start,
        last,
      );
}

/** Of the screen that the steps have come to, on the run's own phone. */
export async function judgeLayout({ player }: StepRun): Promise<Proposal> {
  const sight = await player.driver.settle();
  const { width, height } = player.driver.framing.device;
  const size = `${width}×${height}`;
  const buttons = sight.elements.filter((each) => isControl(each) && !has(each, 'link'));
  const misfits = misfitsAmong(buttons, player.view);
  const photo = await player.photo();
  const [worst] = misfits.toSorted((a, b) => Number(a.isDoubtful) - Number(b.isDoubtful));
  if (worst)
    return (worst.isDoubtful ? undecided : notMet)(
      `On ${size}, ${worst.says}.`,
      shown(photo, size, worst.boxes),
    );
  const unseen =
    sight.unseen[0]?.why ?? (buttons.length === 0 ? 'No button was found.' : undefined);
  if (unseen) return undecided(`On ${size}: ${unseen}`, shown(photo, size, buttons));
  return met(
    `On ${size}, every button is on screen and none overlap.`,
    shown(photo, size, buttons),
  );
}
