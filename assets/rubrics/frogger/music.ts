import {
  begunIn,
  isControl,
  looksLikeStart,
  nameOfSound,
  perform,
  soundingIn,
  SYNTHESISED,
  takeOf,
} from 'lilypad/rubric';
import type { Examiner, LoggedSound, Player, Problem, SeenElement, Take } from 'lilypad/rubric';
import { studyMenu, type Menu } from './menu.ts';
import { candidatesOn, isShowing, tapOn } from './screens.ts';
import { openMenu } from './way-in.ts';
import { speaksOfMusic, speaksOfStopping } from './words.ts';

// All in game time.
/** Anything over sooner is a button's click. */
const SHORTEST_MUSIC_MS = 1200;
/** A longer silence is the end, and no rest. */
const LONGEST_REST_MS = 6000;
/** Single notes show no loop, so they must go on this long. */
const NOTES_MS = 45_000;
const LOOP_MS = 12_000;
const LONGEST_TUNE_MS = 420_000;
const LISTEN_STEP_MS = 3000;
const BEFORE_STOP_MS = 700;
const AFTER_STOP_MS = 9000;
const MOST_LOADS = 5;

export interface Music {
  button: SeenElement;
  name: string;
  take: Take;
  heardForMs: number;
  course: 'loops' | 'ends' | 'outlasts';
}

export interface MusicSearch {
  music?: Music;
  /** What was tapped, and left the menu showing. */
  tried: SeenElement[];
  problems: readonly Problem[];
}

const endOf = (sounds: LoggedSound[], nowMs: number): number =>
  Math.max(0, ...sounds.map(({ endedAt = nowMs }) => Math.min(endedAt, nowMs)));

async function tap(player: Player, button: SeenElement, menu: Menu): Promise<number> {
  const startMs = player.nowMs;
  await perform(player, tapOn(button, menu.sight, player));
  return startMs;
}

/** Listens on until the music has ended, or has shown that it will not. */
async function followMusic(player: Player, button: SeenElement, startMs: number): Promise<Music> {
  const take = takeOf(await player.driver.record(startMs));
  for (;;) {
    const { nowMs } = player;
    const sounds = soundingIn(await player.sounds(), startMs + SHORTEST_MUSIC_MS, nowMs);
    const playing = soundingIn(sounds, nowMs - LONGEST_REST_MS, nowMs);
    const heardForMs = endOf(sounds, nowMs) - startMs;
    const about = { button, take, heardForMs, name: sounds[0] ? nameOfSound(sounds[0]) : 'music' };
    const files = sounds
      .filter(({ name }) => name !== SYNTHESISED)
      .map(({ signature }) => signature);
    const hasLoop = playing.some(({ loop, endedAt }) => loop && endedAt === undefined);
    const isNotes = sounds.length > 3 || (files.length === 0 && sounds.length > 1);
    const isRepeated = new Set(files).size < files.length;
    const isGoing = nowMs - startMs - heardForMs < LONGEST_REST_MS / 2;
    if (playing.length === 0) return { ...about, course: 'ends' };
    if (
      isGoing &&
      heardForMs >= (hasLoop ? LOOP_MS : NOTES_MS) &&
      (hasLoop || isNotes || isRepeated || files.length === 0)
    )
      return { ...about, course: 'loops' };
    if (heardForMs >= LONGEST_TUNE_MS) return { ...about, course: 'outlasts' };
    await player.wait(LISTEN_STEP_MS);
  }
}

/** Play Music is the button after which something goes on sounding. */
export async function studyMusic(examiner: Examiner): Promise<MusicSearch> {
  const menu = await examiner.once(studyMenu);
  const rank = (each: SeenElement): number =>
    Number(!speaksOfMusic(each)) + 2 * Number(speaksOfStopping(each));
  const left = menu.candidates
    .filter((each) => !menu.exits.includes(each))
    .sort((a, b) => rank(a) - rank(b));
  const search: MusicSearch = { tried: [], problems: [] };
  for (let loads = 0; loads < MOST_LOADS && left.length > 0 && !search.music; loads++) {
    await examiner.play(async (player) => {
      await openMenu(player, menu.lead);
      for (let button = left.shift(); button; button = left.shift()) {
        const startMs = await tap(player, button, menu);
        const frame = await player.wait(2 * SHORTEST_MUSIC_MS);
        search.problems = player.problems;
        if (!isShowing(menu, frame)) return;
        search.tried.push(button);
        if (soundingIn(await player.sounds(), startMs + SHORTEST_MUSIC_MS, frame.ms).length > 0)
          return void (search.music = await followMusic(player, button, startMs));
        // A switch whose music was on already, or was meant to be, turns it on at the second tap.
        if (speaksOfMusic(button) && search.tried.filter((each) => each === button).length === 1)
          left.push(button);
      }
    });
  }
  return search;
}

export interface Stop {
  button: SeenElement;
  /** From the tap to the silence. Absent if the music went on. */
  silentAfterMs?: number;
  /** The music was so short that it may have ended by itself. */
  isUnclear?: boolean;
  take: Take;
}

/** What each of the other buttons does to the music, up to the first that stops it. */
export async function studyStop(examiner: Examiner): Promise<Stop[]> {
  const [menu, { music }] = [await examiner.once(studyMenu), await examiner.once(studyMusic)];
  const stops: Stop[] = [];
  if (!music) return stops;
  const lengthMs = music.course === 'ends' ? music.heardForMs : Infinity;
  let left: SeenElement[] | undefined;
  const isFound = (): boolean => stops.some(({ silentAfterMs }) => silentAfterMs !== undefined);
  for (let loads = 0; loads < MOST_LOADS && left?.length !== 0 && !isFound(); loads++) {
    await examiner.play(async (player) => {
      await openMenu(player, menu.lead);
      const startMs = await tap(player, music.button, menu);
      const sight = await player.wait(Math.min(BEFORE_STOP_MS, lengthMs / 4));
      left ??= stopCandidates(candidatesOn(sight, player), menu, music);
      for (let button = left.shift(); button; button = left.shift()) {
        const tapMs = await tap(player, button, { ...menu, sight });
        if (!isShowing(menu, await player.wait(1500))) return;
        const take = takeOf(await player.driver.record(tapMs - 500));
        await player.wait(AFTER_STOP_MS - 1500);
        const sounds = await player.sounds();
        const clicks = begunIn(sounds, tapMs, tapMs + 100).filter(
          ({ at, endedAt = Infinity }) => endedAt - at < SHORTEST_MUSIC_MS,
        );
        const silentMs = endOf(
          sounds.filter((each) => !clicks.includes(each)),
          player.nowMs,
        );
        const isStopped = silentMs < Math.min(tapMs + AFTER_STOP_MS / 2, startMs + lengthMs - 200);
        const isUnclear = !isStopped && startMs + lengthMs - tapMs < 600;
        stops.push({
          button,
          take,
          isUnclear,
          silentAfterMs: isStopped ? Math.max(0, silentMs - tapMs) : undefined,
        });
        if (isStopped || music.course === 'ends') return;
      }
    });
  }
  return stops;
}

/** The likeliest first. Play Music itself comes last, since it may be a switch. */
function stopCandidates(
  onScreen: SeenElement[],
  { exits }: Menu,
  { button }: Music,
): SeenElement[] {
  const isAt = (a: SeenElement, b: SeenElement): boolean =>
    Math.abs(a.y + a.height / 2 - b.y - b.height / 2) < b.height / 2 &&
    Math.abs(a.x + a.width / 2 - b.x - b.width / 2) < b.width / 2;
  const rank = (each: SeenElement): number =>
    isAt(each, button) ? 3 : speaksOfStopping(each) ? 0 : isControl(each) ? 1 : 2;
  const others = onScreen.filter(
    (each) =>
      !exits.some((exit) => isAt(each, exit)) &&
      (speaksOfMusic(each) || !looksLikeStart(each) || isAt(each, button)),
  );
  return others.sort((a, b) => rank(a) - rank(b)).slice(0, 5);
}
