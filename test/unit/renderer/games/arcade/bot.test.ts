import { afterMove, routeTo } from '../../../../../renderer/games/arcade/rules/routes';
import { startRun } from '../../../../../renderer/games/arcade/rules/run';
import { MEDIUM } from '../../support/play';

const HOMES_IN_FIVE_LEVELS = 25;

function clearFiveLevels(seed) {
  let run = startRun(seed, MEDIUM);
  for (let home = 0; home < HOMES_IN_FIVE_LEVELS; home++) {
    for (const move of routeTo('home', run, MEDIUM) ?? []) run = afterMove(run, move, MEDIUM);
    while (run.interlude) run = afterMove(run, null, MEDIUM);
  }
  return { level: run.world.level, lives: run.lives };
}

test('a search bot, at under four taps a second, clears five levels unharmed on 100 seeds', () => {
  const results = Array.from({ length: 100 }, (_, seed) => ({ seed, ...clearFiveLevels(seed) }));
  expect(results.filter(({ level, lives }) => level !== 6 || lives !== 3)).toEqual([]);
}, 300_000);
