import { emptyTrace } from '../../../../../common/trace';
import { contactsOf } from '../../../../../main/judge/rubric/contacts';
import { identifyPlayer } from '../../../../../main/judge/rubric/identify';
import { Reading } from '../../../../../main/judge/rubric/reading';
import stored from '../../../../fixtures/traces/bug-crossing.json';
import { judgeWritten } from './recordings';

/** Runs of test/fixtures/bug-crossing-game, as Lilypad recorded them. A frame lists [element, x, y]. */
function traceOf(run) {
  const { moves, frames } = stored.runs[run];
  return {
    ...emptyTrace(stored.view),
    moves,
    frames: frames.map(([ms, places]) => ({
      ...{ ms, scene: '', unseen: [], page: stored.page },
      elements: places.map(([index, x, y]) => ({ ...stored.elements[index], x, y })),
    })),
  };
}

const findPlayer = () =>
  identifyPlayer([{ fromMs: 100, toMs: 600, way: 'left' }], traceOf('arrows'), traceOf('idle'), []);

/** The player hops up twice, into a lane, and waits there. */
function readingOfHit() {
  const things = {
    player: { kind: 'controlled', by: ['arrows'], named: [], ...findPlayer() },
    bug: { kind: 'moving', heading: 'across', named: [] },
    score: { kind: 'number', labels: ['Score'], named: [] },
  };
  const played = { 0: { name: 'two hops', startMs: 200, eventMs: 450, endMs: 450, isInput: true } };
  return new Reading({ trace: traceOf('hit'), things, startMs: 50, isInPlay: true, played });
}

test('the player of a recorded game is the gold square on the grass', () => {
  expect(findPlayer()).toMatchObject({
    look: { picture: 'shape #ffd700' },
    start: { x: 233, y: 423 },
    drifts: false,
  });
});

test('one bug hits the player, once', () => {
  expect(contactsOf(readingOfHit(), 'player', 'bug', 0).map(({ isSure }) => isSure)).toEqual([
    true,
  ]);
});

test.each([
  ['bug: touches player', 'held'],
  ['player: at start', 'held'],
  ['bug: [in 3 rows, speeds differ]', 'held'],
  ['score: is 0', 'held'],
  ['bug: in alternating rows', 'failed'],
  ['player: reaches the top', 'failed'],
  ['score: rises', 'failed'],
])('{ %s } is %s in the recorded game', (expected, state) => {
  const steps = `[{ key: Up }, { expect: { ${expected}, within: 2.6 s } }]`;
  expect(judgeWritten(steps, readingOfHit()).state).toBe(state);
});
