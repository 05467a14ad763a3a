/* global window */
import { setTimeout as sleep } from 'node:timers/promises';
import { click, lilypad, withApp } from '../support/apps.mjs';
import { amount, median } from '../support/figures.mjs';

const TOUCHES = 9;
/** Longer than a hop. */
const BETWEEN_MS = 250;

/** In the page: counts frames from the next touch until the frog is drawn somewhere else. */
function watchFrog() {
  const frogX = () => window.lilypad.inspect().elements.find(({ id }) => id === 'frog').x;
  const before = frogX();
  window.moved = new Promise((resolve) => {
    window.onpointerdown = async ({ timeStamp }) => {
      let frames = 0;
      for (; frogX() === before; frames++) await new Promise(window.requestAnimationFrame);
      resolve({ frames, ms: performance.now() - timeStamp });
    };
  });
}

export const touch = {
  repeats: 1,
  sample: (renderer) =>
    withApp(lilypad(renderer), async (app) => {
      const page = await app.page();
      const { left, right } = await page.startRound();
      const answers = [];
      while (answers.length < TOUCHES) {
        await page.evaluate(watchFrog);
        click(answers.length % 2 ? left : right);
        answers.push(await page.evaluate(() => window.moved));
        await sleep(BETWEEN_MS);
      }
      return {
        frames: Math.max(...answers.map(({ frames }) => frames)),
        ms: median(answers.map(({ ms }) => ms)),
      };
    }),
  rows: ({ frames, ms }) => [
    {
      what: 'Touch to the frog moving',
      figure: `${amount(ms, ' ms')}, at worst in frame ${frames}`,
      target: 'the next frame',
      met: frames <= 1,
    },
  ],
};
