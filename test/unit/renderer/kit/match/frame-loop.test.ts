import { FrameLoop } from '../../../../../renderer/kit/match/frame-loop';
import { SteppedClock } from '../../support/stepped-clock';

function loopOf(frameCount: number) {
  const clock = new SteppedClock();
  const elapsed: number[] = [];
  const loop = new FrameLoop(clock, (elapsedMs) => elapsed.push(elapsedMs) < frameCount);
  return { clock, elapsed, loop };
}

test('waking it twice gives one frame', () => {
  const { clock, loop } = loopOf(1);
  loop.wake();
  loop.wake();
  expect(clock.waiting).toHaveLength(1);
});

test('it sleeps when a frame asks for no other, and the sleep is not counted', () => {
  const { clock, elapsed, loop } = loopOf(3);
  loop.wake();
  for (const ms of [5, 16, 17, 60_000]) clock.tick(ms);
  expect(elapsed).toEqual([0, 16, 17]);
  loop.wake();
  clock.tick(16);
  expect(elapsed).toEqual([0, 16, 17, 0]);
});

test('a timestamp from the past neither rewinds time nor counts it twice', () => {
  const { clock, elapsed, loop } = loopOf(3);
  loop.wake();
  for (const ms of [100, -5, 15]) clock.tick(ms);
  expect(elapsed).toEqual([0, 0, 10]);
});
