import {
  changedNothing,
  identifyPlayer,
  identifyShot,
} from '../../../../../main/judge/rubric/identify';
import { BLIND, box, during, START, text, traceOf } from './recordings';

const PROBE = { fromMs: 1000, toMs: 2000, way: 'left' as const };
const traffic = (ms) => [box('bug', 0.1 * ms, 300), text(`Time ${Math.floor(ms / 1000)}`)];
const run = (show, more = {}) =>
  traceOf({ show: (ms) => [traffic(ms), show(ms)].flat(), forMs: 3000, ...more });
const idle = run(() => START);
const left = (element, ms) => ({ ...element, x: element.x - 0.2 * during(ms, 1000, 1300) });
const flying = (ms, fromMs) =>
  ms > fromMs && box('shot', 195, 680 - 0.3 * (ms - fromMs), { width: 10 });

test('the player is what ends up elsewhere, and not what moves anyway', () => {
  expect(
    identifyPlayer(
      [PROBE],
      run((ms) => left(START, ms)),
      idle,
      [],
    ),
  ).toEqual({
    look: { picture: 'player', width: 40, height: 40 },
    start: { x: 180, y: 700, width: 40, height: 40 },
    drifts: false,
  });
});

test('a player that falls by itself is known to drift', () => {
  const bird = (ms, lift) => box('bird', 100, 100 + 0.1 * ms - lift * during(ms, 1000, 1300));
  const [flapped, fell] = [0.4, 0].map((lift) => run((ms) => bird(ms, lift)));
  expect(identifyPlayer([{ ...PROBE, way: 'up' }], flapped, fell, [])).toMatchObject({
    look: { picture: 'bird' },
    drifts: true,
  });
});

test('a name settles which of two things that move together is the player', () => {
  const pair = [START, box('shadow', 170, 740, { width: 60 })];
  const [moved, control] = [run((ms) => pair.map((each) => left(each, ms))), run(() => pair)];
  expect(
    ['player', 'shadow'].map(
      (name) => identifyPlayer([PROBE], moved, control, [name]).look.picture,
    ),
  ).toEqual(['player', 'shadow']);
});

test.each([
  ['nothing answers', () => START],
  ['only a shot appears', (ms) => [START, flying(ms, 1000)]],
])('there is no player when %s', (_when, show) => {
  expect(identifyPlayer([PROBE], run(show), idle, [])).toBeUndefined();
});

test('a shot is what flies off after the input', () => {
  expect(
    identifyShot(
      PROBE,
      run((ms) => [START, flying(ms, 1000)]),
      idle,
      [],
    ),
  ).toEqual({
    look: { picture: 'shot', width: 10, height: 40 },
  });
});

test('what flies off in both runs, or appears and holds still, is no shot', () => {
  const anyway = run((ms) => [START, flying(ms, 1000)]);
  expect(identifyShot(PROBE, anyway, anyway, [])).toBeUndefined();
  expect(
    identifyShot(
      PROBE,
      run((ms) => [START, ms > 1000 && box('flash', 180, 660)]),
      idle,
      [],
    ),
  ).toBeUndefined();
});

test('inputs provably changed nothing only if all was seen and no sprite differs', () => {
  const runs = [
    run(() => START),
    run((ms) => left(START, ms)),
    run(() => START, { unseen: BLIND }),
  ];
  expect(runs.map((each) => changedNothing(each, idle))).toEqual([true, false, false]);
});
