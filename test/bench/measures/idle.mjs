import { setTimeout as sleep } from 'node:timers/promises';
import { lilypad, minimise, withApp } from '../support/apps.mjs';
import { amount } from '../support/figures.mjs';
import { cpuPercent } from '../support/process-tree.mjs';

const SAMPLE_MS = 3000;
/** The speaker stays awake for three seconds after a sound, and the panel listens for six. */
const SETTLE_MS = 7000;

function stillAndMinimised(renderer, panel) {
  return withApp(lilypad(renderer, { panel }), async (app) => {
    const page = await app.page();
    await page.scene('menu');
    await sleep(SETTLE_MS);
    const still = await cpuPercent(app.pid, SAMPLE_MS);
    await page.startRound();
    minimise();
    await sleep(SETTLE_MS);
    return [still, await cpuPercent(app.pid, SAMPLE_MS)];
  });
}

export const idle = {
  repeats: 1,
  async sample(renderer) {
    const [still, minimised] = await stillAndMinimised(renderer, false);
    const [panelStill, panelMinimised] = await stillAndMinimised(renderer, true);
    return {
      'CPU on a still menu': still,
      'CPU minimised in mid-round': minimised,
      'CPU on a still menu, with panel': panelStill,
      'CPU minimised, with panel': panelMinimised,
    };
  },
  rows: (figures) =>
    Object.entries(figures).map(([what, percent]) => ({
      what,
      figure: amount(percent, '% of a core'),
      target: 'at most 2%',
      met: percent <= 2,
    })),
};
