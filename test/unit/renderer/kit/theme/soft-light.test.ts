import { faceGradient, lit, softLight } from '../../../../../renderer/kit/theme/soft-light';

test.each([
  [0.5, 0, 0.25],
  [0.8, 0.25, 0.72],
  [0.3, 0.5, 0.3],
  [0.64, 1, 0.8],
  [0.64, 0.75, 0.72],
  [0.25, 1, 0.5],
  [0.1, 1, 0.296],
  [0, 1, 0],
  [1, 0, 1],
])('soft light turns %d under %d into %d', (base, blend, result) => {
  expect(softLight(base, blend)).toBeCloseTo(result, 10);
});

test('each channel goes a fifth of the way to its blend', () => {
  expect(lit('#0080ff', 1)).toBe('#008bff');
  expect(lit('#0080ff', 0)).toBe('#0073ff');
});

test('a face runs from lighter, through its own colour, to darker', () => {
  expect(faceGradient('#808080')).toBe('linear-gradient(#8b8b8b, #808080, #737373)');
});
