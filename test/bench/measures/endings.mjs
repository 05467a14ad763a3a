/* global window */
import { lilypad, withApp } from '../support/apps.mjs';

/** Straight across an empty street, or one hop into a busy one. */
const ROUNDS = {
  Win: { scene: 'win', interval: '30', hops: 5, waitsForGap: true },
  Lose: { scene: 'lose', interval: '0.3', hops: 1, waitsForGap: false },
};

/** In the page: plays, then times the ending. Each frame is made to last `frameMs`. */
async function timeEnding({ scene, hops, waitsForGap, frameMs }) {
  const frameWhen = async (test) => {
    for (const deadline = performance.now() + 30_000; performance.now() < deadline;) {
      await new Promise(window.requestAnimationFrame);
      const at = performance.now();
      if (test(window.lilypad.inspect())) return at;
      while (performance.now() < at + frameMs);
    }
    throw new Error(`The round did not go through the ${scene} scene.`);
  };
  const isCar = ({ id }) => id.startsWith('car-');
  if (waitsForGap) await frameWhen(({ elements }) => !elements.some(isCar));
  for (let hop = 0; hop < hops; hop++) window.document.getElementById('up').click();
  const began = await frameWhen((now) => now.scene === scene);
  return (await frameWhen((now) => now.scene === 'menu')) - began;
}

function atBothRates(renderer, title) {
  const round = ROUNDS[title];
  return withApp(lilypad(renderer, { flags: ['--interval', round.interval] }), async (app) => {
    const page = await app.page();
    const endingMs = async (frameMs) => {
      await page.startRound();
      return page.evaluate(timeEnding, { ...round, frameMs });
    };
    return {
      [`${title} on screen`]: await endingMs(0),
      [`${title} on screen at 20 fps`]: await endingMs(50),
    };
  });
}

export const endings = {
  repeats: 1,
  sample: async (renderer) => ({
    ...(await atBothRates(renderer, 'Win')),
    ...(await atBothRates(renderer, 'Lose')),
  }),
  rows: (figures) =>
    Object.entries(figures).map(([what, ms]) => ({
      what,
      figure: `${(ms / 1000).toFixed(2)} s`,
      target: '3 s, within 0.15 s',
      met: Math.abs(ms - 3000) <= 150,
    })),
};
