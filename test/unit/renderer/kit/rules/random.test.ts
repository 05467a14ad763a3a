import fc from 'fast-check';
import { fraction, pick, sequence } from '../../../../../renderer/kit/rules/random';
import { SEEDED, seeds } from '../../support/play';

const draw = (seed: number, length: number) => Array.from({ length }, sequence(seed));

test('a seed always gives the same fractions, and its neighbour gives others', () => {
  const property = fc.property(seeds, (seed) => {
    const values = draw(seed, 20);
    expect(draw(seed, 20)).toEqual(values);
    expect(values.filter((value) => value < 0 || value >= 1)).toEqual([]);
    expect(new Set([...values, ...draw(seed + 1, 20)]).size).toBe(40);
  });
  fc.assert(property, SEEDED);
});

test.each([
  ['one seed', draw(0, 10_000)],
  ['consecutive seeds', Array.from({ length: 10_000 }, (_, seed) => fraction(seed)[0])],
])('fractions from %s are evenly spread', (_, values) => {
  for (let tenth = 0; tenth < 10; tenth++) {
    const count = values.filter((value) => Math.floor(value * 10) === tenth).length;
    expect(Math.abs(count - 1000)).toBeLessThan(120);
  }
});

test('picking reaches every item and moves the generator on', () => {
  const picks = Array.from({ length: 50 }, (_, seed) => pick(seed, ['a', 'b', 'c']));
  expect(new Set(picks.map(([item]) => item))).toEqual(new Set(['a', 'b', 'c']));
  expect(picks.filter(([, next], seed) => next === seed)).toEqual([]);
});

test('picking from nothing is refused', () => {
  expect(() => pick(1, [])).toThrow('nothing to pick');
});
