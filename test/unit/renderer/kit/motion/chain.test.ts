import { chain, overshoot } from '../../../../../renderer/kit/motion/chain';
import { linear } from '../../../../../renderer/kit/motion/ease';

describe('a chain', () => {
  const motion = chain(
    { x: 0, y: 5 },
    { to: { x: 10 }, ms: 100, ease: linear },
    { ms: 50 },
    { to: { y: 9 }, ms: 200, ease: linear },
  );

  test('lasts as long as its steps together', () => {
    expect(motion.durationMs).toBe(350);
  });

  test.each([
    ['holds its start beforehand', -20, { x: 0, y: 5 }],
    ['moves only what a step names', 25, { x: 2.5, y: 5 }],
    ['waits in a step with no values', 125, { x: 10, y: 5 }],
    ['starts a step where the last ended', 200, { x: 10, y: 6 }],
    ['holds its end afterwards', Infinity, { x: 10, y: 9 }],
  ])('%s', (_behaviour, ms, values) => {
    expect(motion.at(ms)).toEqual(values);
  });

  test('jumps over a step that takes no time', () => {
    expect(chain({ x: 0 }, { to: { x: 1 }, ms: 0 }).at(0)).toEqual({ x: 1 });
  });
});

test.each([100, -100])('an overshoot to %d waits, goes a little past, and settles', (target) => {
  const motion = overshoot({ x: 0 }, { x: target }, 400, 50);
  const way = Array.from({ length: 451 }, (_, ms) => motion.at(ms).x / target);
  const peak = Math.max(...way);
  const settling = way.slice(way.indexOf(peak));
  expect(motion.durationMs).toBe(450);
  expect(way[50]).toBeCloseTo(0, 10);
  expect(peak).toBeGreaterThan(1.05);
  expect(peak).toBeLessThan(1.2);
  expect(settling).toEqual([...settling].sort((a, b) => b - a));
  expect(way[450]).toBe(1);
});
