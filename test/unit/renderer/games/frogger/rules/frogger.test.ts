import fc from 'fast-check';
import { frogger, type FroggerState } from '../../../../../../renderer/games/frogger/rules/frogger';
import { DIRECTIONS } from '../../../../../../renderer/kit/rules/direction';
import { Play, SEEDED, seeds } from '../../../support/play';
import { hop, PLAY, SEED, TO_REACH } from './scenarios';

const begin = (seed = SEED) => new Play(frogger, seed);
const inScene =
  (name: string) =>
  ({ scene }: FroggerState) =>
    scene === name;
const ENDINGS = ['win', 'lose'] as const;

test('the menu comes first, with music off, and waits for Play', () => {
  const play = begin();
  const { state } = play;
  expect(state).toMatchObject({ scene: 'menu', musicOn: false });
  expect(play.step(hop('up')).wait(2000).state).toEqual(state);
  expect(play.events).toEqual([]);
  expect(play.step(PLAY).state).toMatchObject({
    scene: 'game',
    round: { frog: { x: 0.5, row: 0 } },
  });
});

test('music stays on through every scene, until one Stop Music', () => {
  const play = begin().step(
    { type: 'music', on: true },
    { type: 'music', on: true },
    ...TO_REACH.lose,
  );
  for (const scene of ['game', 'lose', 'menu']) {
    play.until(inScene(scene));
    expect(play.state.musicOn).toBe(true);
  }
  expect(play.step({ type: 'music', on: false }).state.musicOn).toBe(false);
});

test('no car reaches a frog on the sidewalk', () => {
  expect(begin().step(PLAY).wait(30_000).state.round.status).toBe('crossing');
});

test('five hops up reach the far sidewalk and win', () => {
  const play = begin().step(...TO_REACH.win);
  play.until(inScene('win'));
  expect(play.state.round.frog.row).toBe(5);
  expect(play.events.map(({ type }) => type)).toEqual(['hop', 'hop', 'hop', 'hop', 'hop', 'win']);
});

test('a frog that is run over lies dead, visibly but for under a second, before Lose', () => {
  const play = begin().step(...TO_REACH.lose);
  play.until(({ round }) => round.status === 'hit');
  const { round } = play.state;
  const deadMs = play.step(hop('up')).until(inScene('lose'));
  expect(deadMs).toBeGreaterThan(400);
  expect(deadMs).toBeLessThan(990);
  expect(play.state.round).toEqual(round);
  expect(play.events.map(({ type }) => type).filter((type) => type !== 'car')).toEqual([
    'hop',
    'hit',
    'lose',
  ]);
});

test.each(ENDINGS)(
  '%s holds three seconds whatever is pressed, then the next round is fresh',
  (ending) => {
    const play = begin().step(...TO_REACH[ending]);
    play.until(inScene(ending));
    expect(play.step(PLAY, hop('up')).wait(2992).scene).toBe(ending);
    expect(play.step().scene).toBe('menu');
    expect(play.step(PLAY).state.round).toMatchObject({
      status: 'crossing',
      frog: { row: 0, hopMs: null, queued: [] },
    });
  },
);

test('each round has new traffic, which does not depend on how the last was played', () => {
  const [afterWin, afterLose] = ENDINGS.map((ending) => {
    const play = begin().step(...TO_REACH[ending]);
    play.until(inScene('menu'));
    return play.step(PLAY).state.round;
  });
  expect(afterWin).toEqual(afterLose);
  expect(afterWin).not.toEqual(begin().step(PLAY).state.round);
});

test('a seed and a list of taps give one game, even through a JSON copy of its state', () => {
  const taps = fc.array(fc.constantFrom(PLAY, ...DIRECTIONS.map(hop)), { minLength: 10 });
  const property = fc.property(seeds, taps, (seed, intentions) => {
    const [original, copy] = [begin(seed).step(PLAY), begin(seed).step(PLAY)];
    for (const intention of intentions) {
      copy.state = JSON.parse(JSON.stringify(copy.state));
      for (const play of [original, copy]) play.step(intention).wait(200);
    }
    expect([copy.state, copy.events]).toEqual([original.state, original.events]);
  });
  fc.assert(property, { ...SEEDED, numRuns: 20 });
});
