import {
  count,
  heard,
  isControl,
  judgeSilence,
  listed,
  met,
  nameOf,
  notMet,
  quote,
  seconds,
  shareIn,
  shown,
  undecided,
} from 'lilypad/rubric';
import type { Examiner, Proposal, SeenElement } from 'lilypad/rubric';
import { isMenuless, studyMenu, type Menu } from './menu.ts';
import { studyMusic, studyStop } from './music.ts';
import { speaksOfMusic, speaksOfStopping } from './words.ts';

/** A longer wait for silence is more than a fade, or a note that had begun. */
const PROMPT_STOP_MS = 2500;

const named = (button: SeenElement): string => quote(nameOf(button));
const isSame = (a: SeenElement, b?: SeenElement): boolean =>
  b !== undefined && Math.max(shareIn(a, b), shareIn(b, a)) > 0.5;

/** A part of the screen that could hide a button, though all that was seen has been tapped. */
function blindSpotIn(menu: Menu): string | undefined {
  const { sight, play } = menu;
  if (isMenuless(menu)) return 'No menu was found.';
  const unseen = sight.unseen.find(({ hides }) => hides === 'everything');
  return unseen?.why ?? (play ? undefined : 'Its buttons may be part of a picture.');
}

export async function menuButtons(examiner: Examiner): Promise<Proposal> {
  const menu = await examiner.once(studyMenu);
  const { play, photo, candidates } = menu;
  if (menu.opening)
    return notMet(
      'The game starts on the street, not on a menu.',
      shown(menu.opening, 'The first screen'),
    );
  if (!play)
    return undecided(
      'No button on the first screen led to a street.',
      shown(photo, 'What was tried', candidates),
    );

  const { music } = await examiner.once(studyMusic);
  const stopper = (await examiner.once(studyStop)).find(
    ({ silentAfterMs }) => silentAfterMs !== undefined,
  )?.button;
  const others = candidates.filter(
    (each) =>
      each !== play && (each.role === play.role || isControl(each) || speaksOfStopping(each)),
  );
  // A button that does not work is still there, and has a line of its own to fail.
  const start =
    music?.button ?? others.find((each) => speaksOfMusic(each) && !speaksOfStopping(each));
  const stop =
    isSame(stopper ?? play, start) || !stopper
      ? others.find((each) => speaksOfStopping(each) && !isSame(each, start))
      : stopper;
  const found = [play, start, stop].filter((each) => each !== undefined);
  const picture = shown(photo, 'The menu', found);
  if (start && stop) return met(`The menu has ${listed(found.map(named))}.`, picture);

  const missing = [!start && 'Play Music', !stop && 'Stop Music'].filter((each) => each !== false);
  const isLikeOthers = ({ width, height }: SeenElement): boolean =>
    found.some((each) => Math.abs(each.width - width) + Math.abs(each.height - height) < 4);
  const wordless = others.filter(
    (each) =>
      !found.includes(each) &&
      !/\p{L}/u.test(each.label ?? '') &&
      (isControl(each) || isLikeOthers(each)),
  );
  if (wordless.length >= missing.length)
    return undecided(
      `The menu has ${count(wordless.length, 'more button')} with no words, which did nothing and may be ${listed(missing)}.`,
      shown(photo, 'The menu', wordless),
    );
  if (start && stopper)
    return undecided(`One button, ${named(start)}, both starts and stops the music.`, picture);
  const why = `The menu has ${listed(found.map(named))}, and no button for ${missing.join(' or ')}.`;
  const blindSpot = blindSpotIn(menu);
  return blindSpot ? undecided(`${why} ${blindSpot}`, picture) : notMet(why, picture);
}

export async function musicLoops(examiner: Examiner): Promise<Proposal> {
  const menu = await examiner.once(studyMenu);
  const { music, tried, problems } = await examiner.once(studyMusic);
  if (!music) {
    const picture = shown(menu.photo, 'What was tapped', tried);
    const blindSpot = tried.some(speaksOfMusic) ? undefined : blindSpotIn(menu);
    const why = 'No button on the menu started any music.';
    return blindSpot
      ? undecided(`${why} ${blindSpot}`, picture)
      : judgeSilence(why, problems, picture);
  }
  const evidence = [
    shown(menu.photo, 'The button', [music.button]),
    heard(music.take, 'The music'),
  ];
  const started = `${named(music.button)} started ${music.name}`;
  const length = seconds(music.heardForMs);
  if (music.course === 'loops')
    return met(`${started}, which was still looping after ${length}.`, ...evidence);
  if (music.course === 'ends')
    return notMet(`${started}, which ended after ${length} and did not begin again.`, ...evidence);
  return undecided(`${started}, which had neither ended nor looped after ${length}.`, ...evidence);
}

export async function musicStops(examiner: Examiner): Promise<Proposal> {
  const menu = await examiner.once(studyMenu);
  const { music } = await examiner.once(studyMusic);
  const stops = await examiner.once(studyStop);
  const others = menu.candidates.filter((each) => each !== menu.play);
  if (!music) {
    const isAbsent =
      menu.way &&
      !others.some((each) => isControl(each) || speaksOfStopping(each)) &&
      !blindSpotIn(menu);
    return isAbsent
      ? notMet(
          'There is no music, and no button to stop it.',
          shown(menu.photo, 'The first screen'),
        )
      : undecided('No music played, so there was none to stop.', shown(menu.photo, 'The menu'));
  }
  const stop = stops.find(({ silentAfterMs }) => silentAfterMs !== undefined) ?? stops[0];
  const isOwnButton =
    stop &&
    !isSame(stop.button, music.button) &&
    (speaksOfStopping(stop.button) || isControl(stop.button));
  const evidence = [
    shown(menu.photo, 'The menu', stop && [stop.button]),
    heard(stop?.take, 'The tap comes at 0.5 s'),
  ];
  if (stop?.silentAfterMs !== undefined)
    return stop.silentAfterMs <= PROMPT_STOP_MS
      ? met(`${named(stop.button)} silenced the music.`, ...evidence)
      : undecided(
          `The music went on for ${seconds(stop.silentAfterMs)} after ${named(stop.button)}.`,
          ...evidence,
        );
  if (stops.some(({ isUnclear }) => isUnclear))
    return undecided('The music is too short to tell whether it was stopped.', ...evidence);
  const why = isOwnButton
    ? `The music went on after ${named(stop.button)}.`
    : 'No button on the menu stops the music.';
  const blindSpot = isOwnButton ? undefined : blindSpotIn(menu);
  return blindSpot ? undecided(`${why} ${blindSpot}`, ...evidence) : notMet(why, ...evidence);
}
