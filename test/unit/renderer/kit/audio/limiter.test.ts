import { limit, LIMITER_KNEE } from '../../../../../renderer/kit/audio/limiter';

test.each([0, 0.01, -0.5, LIMITER_KNEE])('a level of %d passes unchanged', (sample) => {
  expect(limit(sample)).toBe(sample);
});

test.each([0.9, 1, 2, 50])('a level of %d is rounded off below full scale', (sample) => {
  expect(limit(sample)).toBeGreaterThan(LIMITER_KNEE);
  expect(limit(sample)).toBeLessThan(1);
  expect(limit(-sample)).toBe(-limit(sample));
});
