import type { Device } from '../../../common/devices/devices';
import type { Sight } from '../../../common/sight';
import type { Variation } from '../../games/conditions';
import { recognise } from '../../judge/screens';
import { arrive } from '../arrive';
import type { Driver } from '../driver';
import type { Fresh } from '../fresh';
import { Run } from '../run';
import { attempt, type Exploration, type GameScreen } from './explore';
import type { Trial } from './trials';

/** The first two stops have had these names since the first release. */
export const SCENES = { before: 'loaded', after: 'after a tap' };

export type Arrived = (
  driver: Driver,
  sight: Sight,
  at: { scene: string; title: string },
) => Promise<void>;

/** Goes where the explorer went, freshly loaded on another phone. Returns the screens that it missed. */
export async function follow(
  fresh: Fresh,
  on: Variation & { device: Device },
  { screens, opening }: Exploration,
  arrived: Arrived,
): Promise<GameScreen[]> {
  const wanted = new Set(screens);
  const paths = [[opening], ...screens.map(({ path }) => path)];
  const isWithin = (part: Trial[], whole: Trial[]): boolean =>
    part.every((trial, step) => whole[step] === trial);
  const longest = paths.filter(
    (path, index) =>
      !paths.some(
        (other, at) => isWithin(path, other) && (other.length > path.length || at < index),
      ),
  );

  for (const [index, path] of longest.entries()) {
    const isNeeded = (): boolean => [...wanted].some((screen) => isWithin(screen.path, path));
    if (index > 0 && !isNeeded()) continue;
    await fresh(on, async (driver, game) => {
      const run = new Run(driver, game);
      const stop = async (sight: Sight, scene?: string): Promise<void> => {
        const screen = recognise(screens, sight);
        const isNew = screen !== undefined && wanted.delete(screen);
        const title = screen?.name ?? scene ?? '';
        if (isNew || scene) await arrived(driver, sight, { scene: scene ?? title, title });
      };
      const { sight } = await arrive(run);
      if (index === 0 && screens[0]) wanted.delete(screens[0]);
      await stop(sight, index === 0 ? SCENES.before : undefined);
      for (const [step, trial] of path.entries()) {
        const isOpening = index === 0 && step === 0;
        if (!isOpening && !isNeeded()) return;
        await stop(await attempt(run, trial), isOpening ? SCENES.after : undefined);
      }
    });
  }
  return [...wanted];
}

/** Takes a game that has just been loaded along a path. */
export async function goTo(run: Run, path: Trial[]): Promise<void> {
  await arrive(run);
  for (const trial of path) await attempt(run, trial);
}
