import { parseRubric } from '../../../../main/rubric/format/parse';
import { rubricOf, stepsOf } from '../../../../main/rubric/recording/steps-of-run';

const view = { x: 0, y: 0, width: 400, height: 800 };
const thing = (role, label, y) => ({
  id: label,
  role,
  label,
  x: 100,
  y,
  width: 200,
  height: 50,
  fontSize: 30,
});
const screen = (...elements) => ({ scene: '', elements, page: {}, unseen: [] });
const menu = screen(thing('button', 'Play: now', 100), thing('input', 'Name', 200));
const touch = (atMs, from, to = from, heldMs = 80) => ({
  atMs,
  kind: 'touch',
  points: [from, to],
  restMs: heldMs / 2,
});
const keys = (atMs, ...names) => names.map((key) => ({ atMs, kind: 'key', key, holdMs: 0 }));

const run = {
  view,
  frames: [
    { ...menu, ms: 0 },
    { ...screen(thing('text', 'You won', 100)), ms: 6048 },
  ],
  moves: [
    touch(1000, { x: 150, y: 220 }),
    ...keys(1548, 'Shift', 'A', 'x', 'Backspace', 'l', 'Enter'),
    touch(2596, { x: 150, y: 120 }),
    touch(2644, { x: 200, y: 600 }, { x: 200, y: 400 }),
    touch(2692, { x: 100, y: 600 }, undefined, 400),
  ],
};

test('a run becomes taps by name, typing, swipes, places and waits', () => {
  expect(stepsOf(run)).toEqual([
    { tap: ['Name'] },
    { type: 'Al' },
    { key: ['Enter'] },
    { wait: 1000 },
    { tap: ['Play: now'] },
    { swipe: 'up' },
    { 'tap-at': [0.25, 0.75], hold: 400 },
    { wait: 2950 },
  ]);
});

test('saved, it is a valid rubric that expects the last screen', () => {
  const [{ steps }] = parseRubric(rubricOf(run, 'A game')).lines;
  expect(steps).toEqual([...stepsOf(run), { expect: { screen: ['You won'] } }]);
});
