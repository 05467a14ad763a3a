import { setTimeout as sleep } from 'node:timers/promises';
import { baseline, lilypad, withApp, xdotool } from '../support/apps.mjs';
import { against } from '../support/figures.mjs';
import { memoryMb } from '../support/process-tree.mjs';

/** Long enough to reach the menu. A key before that would skip the launch and open the speaker. */
const SETTLE_MS = 1800;
const FURTHER = 3;

async function settledMb({ pid }) {
  await sleep(SETTLE_MS);
  return memoryMb(pid);
}

async function firstAndFurther(app) {
  const first = await settledMb(app);
  for (let opened = 1; opened <= FURTHER; opened++) {
    xdotool('key', 'ctrl+n');
    await sleep(SETTLE_MS);
  }
  const all = await settledMb(app);
  // Attaching to a page costs memory, so this proof that they all opened comes last.
  await app.pages(1 + FURTHER);
  return [first, (all - first) / FURTHER];
}

export const memory = {
  repeats: 3,
  async sample(renderer) {
    const blank = await withApp(baseline('blank', renderer), settledMb);
    const [, furtherBare] = await withApp(baseline('bare', renderer), firstAndFurther);
    const [first, further] = await withApp(lilypad(renderer), firstAndFurther);
    return { blank, furtherBare, first, further };
  },
  rows: ({ blank, furtherBare, first, further }) => [
    against('Memory', first, ' MB', ['blank', blank], 1.3),
    against('Memory for each further phone', further, ' MB', ['bare', furtherBare], 1.25),
  ],
};
