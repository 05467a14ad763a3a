/* global requestAnimationFrame */
import { setTimeout as sleep } from 'node:timers/promises';
import { baseline, click, lilypad, withApp } from '../support/apps.mjs';
import { against, amount } from '../support/figures.mjs';
import { cpuPercent } from '../support/process-tree.mjs';

const SAMPLE_MS = 4000;
/** Sounds and music are synthesised as play begins. */
const SETTLE_MS = 1000;
const HOP_EVERY_MS = 500;

/** In the page: the percentage of the display's frames, at 60 Hz, that it did not miss. */
async function framesOnTime(ms) {
  const first = await new Promise(requestAnimationFrame);
  let last = first;
  let frames = 0;
  for (; last - first < ms; frames++) last = await new Promise(requestAnimationFrame);
  return (100 * frames) / Math.round(((last - first) * 60) / 1000);
}

/** Along the sidewalk, where nothing ends the round. */
async function hopAbout({ left, right }) {
  for (let hops = 0; hops < SAMPLE_MS / HOP_EVERY_MS; hops++) {
    click(hops % 2 ? left : right);
    await sleep(HOP_EVERY_MS);
  }
}

async function watch(app, page, act) {
  await sleep(SETTLE_MS);
  return Promise.all([
    cpuPercent(app.pid, SAMPLE_MS),
    page.evaluate(framesOnTime, SAMPLE_MS),
    act?.(),
  ]);
}

function playing(game, renderer) {
  return withApp(lilypad(renderer, { flags: ['--game', game] }), async (app) => {
    const page = await app.page();
    const buttons = await page.startRound();
    return watch(app, page, () => hopAbout(buttons));
  });
}

function framesRow(title, percent) {
  const figure = amount(percent, '%');
  return { what: `Frames on time in ${title}`, figure, target: 'at least 99%', met: percent >= 99 };
}

export const play = {
  repeats: 3,
  async sample(renderer) {
    const [bare, bareFrames] = await withApp(baseline('bare', renderer), async (app) =>
      watch(app, await app.page()),
    );
    const [frogger, froggerFrames] = await playing('frogger', renderer);
    const [arcade, arcadeFrames] = await playing('arcade', renderer);
    return { bare, bareFrames, frogger, froggerFrames, arcade, arcadeFrames };
  },
  rows: ({ bare, bareFrames, frogger, froggerFrames, arcade, arcadeFrames }) => [
    against('CPU playing Frogger', frogger, '%', ['bare', bare], 1.25),
    against('CPU playing Arcade', arcade, '%', ['bare', bare], 2),
    framesRow('Frogger', froggerFrames),
    framesRow('Arcade', arcadeFrames),
    { what: 'Frames on time in bare', figure: amount(bareFrames, '%') },
  ],
};
