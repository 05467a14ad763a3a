import fc from 'fast-check';
import { COURSE } from '../../../../../../renderer/games/frogger/tuning';
import {
  frogSpot,
  queueHop,
  startingFrog,
  stepFrog,
  type Frog,
} from '../../../../../../renderer/games/shared/rules/frog';
import { DIRECTIONS, type Direction } from '../../../../../../renderer/kit/rules/direction';
import { SEEDED } from '../../../support/play';

const start = startingFrog(COURSE);

/** Taps them all at once, and follows the frog until it rests. */
function tap(from: Frog, directions: Direction[], course = COURSE) {
  let frog = directions.reduce(queueHop, from);
  let hops = 0;
  const path = [];
  while (frog.queued.length > 0 || frog.hopMs !== null) {
    const { state, events } = stepFrog(course, frog);
    frog = state;
    hops += events.length;
    path.push(frogSpot(course, frog));
  }
  return { frog, hops, path };
}

test.each([
  ['up', 0, 1],
  ['down', 0, -1],
  ['left', -1, 0],
  ['right', 1, 0],
] as const)('a tap on %s hops one step that way', (facing, columns, rows) => {
  const { frog, hops } = tap({ ...start, row: 2 }, [facing]);
  expect(frog).toMatchObject({ facing, row: 2 + rows });
  expect(frog.x).toBeCloseTo(0.5 + columns / COURSE.columns);
  expect(hops).toBe(1);
});

test('a hop into an edge turns the frog and makes no sound', () => {
  expect(tap(start, ['down'])).toMatchObject({ frog: { x: 0.5, row: 0, facing: 'down' }, hops: 0 });
});

test('every quick tap counts, in order, and none takes the frog off any board', () => {
  const taps = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 60, size: 'max' });
  const property = fc.property(taps, fc.integer({ min: 3, max: 13 }), (directions, columns) => {
    let column = Math.floor(columns / 2);
    let row = 0;
    for (const direction of directions) {
      if (direction === 'up') row = Math.min(row + 1, 5);
      if (direction === 'down') row = Math.max(row - 1, 0);
      if (direction === 'left') column = Math.max(column - 1, 0);
      if (direction === 'right') column = Math.min(column + 1, columns - 1);
    }
    const course = { ...COURSE, columns };
    const { frog, path } = tap(startingFrog(course), directions, course);
    expect(frog.row).toBe(row);
    expect(frog.x).toBeCloseTo((column + 0.5) / columns);
    expect(path.filter((at) => at.x <= 0 || at.x >= 1 || at.row < 0 || at.row > 5)).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('a frog between columns hops a whole step, without snapping to one', () => {
  expect(tap({ ...start, x: 0.31 }, ['up', 'right']).frog.x).toBeCloseTo(0.31 + 1 / 7, 9);
});

test('a hop passes evenly through the space between rows', () => {
  const rows = tap(start, ['up']).path.map(({ row }) => row);
  expect(rows).toEqual(Array.from({ length: 30 }, (_, step) => expect.closeTo((step + 1) / 30)));
});
