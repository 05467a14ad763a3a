import fc from 'fast-check';
import {
  frogger,
  type FroggerIntention,
} from '../../../../../renderer/games/frogger/rules/frogger';
import { FrameLoop } from '../../../../../renderer/kit/match/frame-loop';
import { Match } from '../../../../../renderer/kit/match/match';
import { STEP_MS } from '../../../../../renderer/kit/rules/rules';
import { hop, PLAY, SEED, TO_REACH } from '../../games/frogger/rules/scenarios';
import { MEDIUM, Play, SEEDED } from '../../support/play';
import { SteppedClock } from '../../support/stepped-clock';

const RATES = [20, 60, 144];

/** Frogger one frame after `intentions`, wired to its loop as on a phone. */
function phoneAfter(...intentions: FroggerIntention[]) {
  const clock = new SteppedClock();
  const match = new Match(frogger, SEED, { traffic: MEDIUM });
  const loop = new FrameLoop(clock, (elapsedMs) => {
    match.advance(elapsedMs);
    return match.running;
  });
  for (const intention of intentions) match.intend(intention);
  loop.wake();
  clock.tick(0);
  const reach = (scene: string, fps = 60) =>
    clock.runUntil(fps, () => match.moment.scene === scene);
  return { clock, match, loop, reach, round: () => match.moment.state.round };
}

describe.each(['win', 'lose'] as const)('the %s scene', (ending) => {
  test.each(RATES.flatMap((fps) => [[fps, false] as const, [fps, true] as const]))(
    'holds three seconds at %d fps (suspended: %s)',
    (fps, suspended) => {
      const { match, reach } = phoneAfter(...TO_REACH[ending]);
      reach(ending, fps);
      match.suspend(suspended);
      expect(Math.abs(reach('menu', fps) - 3000)).toBeLessThanOrEqual(1000 / fps + STEP_MS);
    },
  );

  test('counts the time of a stall', () => {
    const { clock, match, reach } = phoneAfter(...TO_REACH[ending]);
    reach(ending);
    clock.tick(2900);
    expect(match.moment.scene).toBe(ending);
    clock.tick(110);
    expect(match.moment.scene).toBe('menu');
  });
});

test.each([...RATES, 30, 59.94, 360])('a car crosses in five seconds at %d fps', (fps) => {
  const { clock, round } = phoneAfter(PLAY);
  const end = round().street.travelled + 1;
  const crossingMs = clock.runUntil(fps, () => round().street.travelled >= end);
  expect(Math.abs(crossingMs - 5000)).toBeLessThanOrEqual(1000 / fps + 2 * STEP_MS);
});

test('uneven frames and stalls give the same game as even steps, less the stalls', () => {
  const gap = fc.oneof(fc.integer({ min: 1, max: 250 }), fc.integer({ min: 251, max: 1e7 }));
  const property = fc.property(fc.array(gap, { maxLength: 40, size: 'max' }), (gaps) => {
    const { clock, match } = phoneAfter(PLAY);
    for (const ms of gaps) clock.tick(ms);
    const { state, timeMs } = match.moment;
    const seenMs = gaps.filter((ms) => ms <= 250).reduce((sum, ms) => sum + ms, 0);
    expect(Math.abs(timeMs - seenMs)).toBeLessThanOrEqual(STEP_MS * (gaps.length + 1));
    expect(state).toEqual(new Play(frogger, SEED).step(PLAY).wait(timeMs - STEP_MS).state);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test.each([300, 5000, 3_600_000])('a stall of %d ms moves no car and adds none', (stallMs) => {
  const { clock, round, reach } = phoneAfter(...TO_REACH.lose);
  clock.runUntil(60, () => round().frog.row === 1);
  const before = round();
  clock.tick(stallMs);
  expect(round()).toEqual(before);
  reach('lose');
});

test('a suspended round sleeps, and goes on from where it was', () => {
  const { clock, match, loop, round } = phoneAfter(...TO_REACH.lose);
  match.suspend(true);
  clock.tick(16);
  expect(clock.waiting).toEqual([]);
  const before = round();
  loop.wake();
  clock.tick(60_000);
  match.suspend(false);
  loop.wake();
  clock.tick(16);
  expect(round()).toEqual(before);
  clock.tick(100);
  expect(round().street.travelled - before.street.travelled).toBeCloseTo(0.02, 2);
});

test.each([0, 1, 16, 5000])('input is answered in the next frame, %d ms later', (elapsedMs) => {
  const { match } = phoneAfter(PLAY);
  expect(match.moment.scene).toBe('game');
  match.intend(hop('left'));
  expect(match.advance(elapsedMs)).toEqual([{ type: 'hop' }]);
});

test('the menu asks for no frames, at first or after a round', () => {
  expect(phoneAfter().clock.waiting).toEqual([]);
  const { clock, reach } = phoneAfter(...TO_REACH.win);
  expect(clock.waiting).toHaveLength(1);
  reach('menu');
  expect(clock.waiting).toEqual([]);
});
