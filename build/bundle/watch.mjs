import { say } from '../support/messages.mjs';
import { root } from '../support/project.mjs';
import { createCompiler, problemsIn } from './compiler.mjs';
import { markUnbuilt } from './stamp.mjs';

/** @import { MultiStats } from 'webpack' */

/**
 * Builds for development, and again on every save. Changes are held back while any part has errors.
 * @param {(changed: string[]) => void} onBuilt Gets the names of the configurations that changed.
 * @returns {Promise<() => Promise<void>>} Stops watching.
 */
export async function watchSources(onBuilt) {
  const compiler = await createCompiler({ development: true });
  /** @type {Map<string, { hash: string | undefined, broken: boolean }>} */
  const latest = new Map();
  /** @type {Map<string, string | undefined>} */
  const announced = new Map();

  /** @type {(stats: MultiStats) => void} */
  const review = (stats) => {
    const problems = problemsIn(stats);
    if (problems) say(problems);
    // webpack reports only the configurations that it rebuilt.
    for (const part of stats.stats) {
      latest.set(part.compilation.name ?? '', { hash: part.hash, broken: part.hasErrors() });
    }
    if ([...latest.values()].some(({ broken }) => broken)) {
      say('The build has errors. Waiting for a fix...');
      return;
    }
    const changed = [...latest].filter(([name, { hash }]) => announced.get(name) !== hash);
    for (const [name, { hash }] of changed) announced.set(name, hash);
    if (changed.length > 0) onBuilt(changed.map(([name]) => name));
  };

  markUnbuilt(root);
  const watching = compiler.watch({ aggregateTimeout: 100 }, (error, stats) => {
    if (error) say(`The build failed: ${error.message}`);
    else if (stats) review(stats);
  });
  return () =>
    new Promise((resolve) => {
      if (!watching) resolve();
      watching?.close(() => {
        resolve();
      });
    });
}
