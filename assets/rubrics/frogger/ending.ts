import { groupBy, isControl, Stopwatch, TIMING_STEP_MS } from 'lilypad/rubric';
import type { Frame, Photo, Showing, Sign } from 'lilypad/rubric';
import { isMenu } from './menu.ts';
import { Round } from './round.ts';

export const WINNING = /\bw[io]n|victor|congrat|success|made it|well done|gagn|bravo|[🏆🎉]/iu;
export const LOSING = /\blos[est]|game ?over|defeat|fail|try again|perdu|\bdied\b/i;
// In game time.
const PATIENCE_MS = 12_000;
const RESUMED_MS = 1500;
const SHORTEST_MS = 250;
/** From a screen's start: once it is in, near the end of its time, and when it has overstayed. */
const PHOTOS_AT_MS = [300, 2450, 4000];
const MENU_ENTRANCE_MS = 300;
const MOST_PHOTOS = 5;
/** In square points. A sign this large is a screen's own, whatever it says. */
const BANNER_WEIGHT = 12_000;

/** What followed a hit or a crossing, while nothing was touched. */
export interface Ending {
  /** The screen that stands out, if one came. */
  screen?: Showing;
  /** A lesser sign of the same screen, which came at another time. */
  rival?: Showing;
  then: 'menu' | 'street' | 'nothing';
  /** The menu would have been known, had it come. */
  knowsMenu: boolean;
  startMs: number;
  endMs: number;
  photos: Photo[];
}

export function isEnding({ hasLeftStreet, newSigns }: Round): boolean {
  const announces = ({ name, weight }: Sign): boolean =>
    weight > BANNER_WEIGHT || WINNING.test(name) || LOSING.test(name);
  return hasLeftStreet || newSigns.some(announces);
}

/** A screen with nothing to read is known by the street's being gone. */
function signsIn(round: Round): Sign[] {
  const { frame, first } = round;
  const hasControls = frame.elements.some(
    (each) => isControl(each) && first.elements.some(({ id }) => id === each.id),
  );
  const isBare = round.cars.length === 0 && round.pieces.length === 0 && !hasControls;
  return [
    ...round.newSigns,
    ...(isBare
      ? [{ kind: 'headline' as const, key: 'no street', name: 'A screen with no words', weight: 0 }]
      : []),
  ];
}

/** Signs that leave together are one screen. Of several screens, the ending is the one that says so, or the longest. */
function endingAmong(all: Showing[]): Pick<Ending, 'screen' | 'rival'> {
  const lengthOf = ({ fromMs, toMs }: Showing): number => toMs - fromMs;
  const lasting = all
    .filter((each) => lengthOf(each) >= SHORTEST_MS)
    .sort((a, b) => b.weight - a.weight || 0);
  const named = lasting.some(({ weight }) => weight > 0)
    ? lasting.filter(({ weight }) => weight > 0)
    : lasting;
  const screens = groupBy(
    named,
    (each) => named.find(({ toMs }) => Math.abs(toMs - each.toMs) < 400)?.key,
  );
  const saysSo = (signs: Showing[]): number =>
    signs.some(({ name }) => WINNING.test(name) || LOSING.test(name)) ? (signs[0]?.toMs ?? 0) : 0;
  const longest = screens.toSorted((a, b) => lengthOf(b[0]) - lengthOf(a[0]))[0];
  const [later] = screens.filter((signs) => saysSo(signs) > (longest?.[0].toMs ?? 0));
  const [screen, ...others] = later ?? longest ?? [];
  if (!screen) return {};
  const [words] = others.filter(({ element }) => element);
  const rival = others.find(
    ({ weight, fromMs }) => weight > screen.weight / 2 && Math.abs(fromMs - screen.fromMs) > 200,
  );
  return {
    screen: screen.element
      ? screen
      : { ...screen, name: words?.name ?? screen.name, element: words?.element },
    rival,
  };
}

/** Watches until the menu comes, or play goes on, or it is clear that neither will. */
export async function watchEnding(
  round: Round,
  see?: (frame: Frame) => Promise<number | undefined>,
): Promise<Ending> {
  const { player } = round;
  const stopwatch = new Stopwatch();
  const photos: Photo[] = [];
  const startMs = player.nowMs;
  let [leader, quietSinceMs] = ['', startMs];
  let photosDue: number[] = [];
  for (;;) {
    const { frame } = round;
    const isOver = isMenu(round.menu, frame);
    const signs = isOver ? [] : signsIn(round);
    stopwatch.see(signs, frame.ms);
    const stepMs = (await see?.(frame)) ?? TIMING_STEP_MS;
    const key = signs.toSorted((a, b) => b.weight - a.weight || 0)[0]?.key ?? '';
    if (key !== leader)
      [leader, photosDue] = [key, key ? PHOTOS_AT_MS.map((ms) => frame.ms + ms) : []];
    const isPlaying =
      round.pieces.some((each) => round.alive.has(each.picture ?? each.label ?? '')) &&
      !round.isInLane &&
      round.cars.some(({ isMoving }) => isMoving);
    if (signs.length > 0 || !(isPlaying || frame.ms - quietSinceMs < 400)) quietSinceMs = frame.ms;
    const then = isOver
      ? 'menu'
      : isPlaying && frame.ms - quietSinceMs >= RESUMED_MS
        ? 'street'
        : frame.ms - startMs >= PATIENCE_MS
          ? 'nothing'
          : undefined;
    if (then) {
      const ending = endingAmong(stopwatch.showings);
      if (then === 'menu') await round.wait(MENU_ENTRANCE_MS);
      if (then !== 'street' || ending.screen) photos.push(await player.photo());
      return {
        ...ending,
        then,
        knowsMenu: round.menu.play !== undefined,
        startMs,
        endMs: frame.ms,
        photos,
      };
    }
    if (frame.ms >= (photosDue[0] ?? Infinity) && photos.length < MOST_PHOTOS) {
      photos.push(await player.photo());
      photosDue.shift();
    }
    await round.wait(stepMs);
  }
}
