import { screens, startDisplay } from './display.mjs';
import { startSound } from './sound.mjs';

/**
 * Gives a job a private desktop on Linux: two displays and a sound server. Elsewhere it gets the
 * user's own.
 * @template T
 * @param {(env: NodeJS.ProcessEnv) => Promise<T>} job
 * @returns {Promise<T>}
 */
export async function withTestDesktop(job) {
  if (process.platform !== 'linux') return job({});
  const [large, small, sound] = await Promise.all([
    startDisplay(screens.large),
    startDisplay(screens.small),
    startSound(),
  ]);
  try {
    return await job({ ...large.env, ...sound.env, LILYPAD_SMALL_DISPLAY: small.name });
  } finally {
    await Promise.all([large.stop(), small.stop(), sound.stop()]);
  }
}

/**
 * Gives a job several private desktops on Linux. Elsewhere there is only the user's own.
 * @template T
 * @param {number} count
 * @param {(envs: NodeJS.ProcessEnv[]) => Promise<T>} job
 * @returns {Promise<T>}
 */
export function withTestDesktops(count, job) {
  return withTestDesktop((first) =>
    count > 1 && process.platform === 'linux'
      ? withTestDesktops(count - 1, (others) => job([first, ...others]))
      : job([first]),
  );
}
