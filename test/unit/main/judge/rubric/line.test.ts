import { requestProblem } from '../../../../../common/problems';
import { judgeIgnored } from '../../../../../main/judge/rubric/line';
import {
  BLIND,
  box,
  INPUT,
  judge,
  judgeWritten,
  readingOf,
  sound,
  START,
  testOutcomes,
  text,
} from './recordings';

const winsAt = (atMs) => (ms) => ms >= atMs && text('You win');
const crossing = (ms, y = 300) => box('bug', 0.09 * ms, y);

describe('joining words', () => {
  const half = { show: winsAt(1500), unseen: BLIND };
  testOutcomes([
    ['any: [{ text: Lost }, { text: Win }]', 'held', 'one holds', winsAt(1500)],
    ['any: [{ text: Lost }, { sound: any }]', 'failed', 'both fail', winsAt(1500)],
    ['any: [{ text: Lost }, { sound: any }]', 'unknown', 'one cannot be told', half],
    ['all: [{ text: You }, { text: Win }]', 'held', 'both hold', winsAt(1500)],
    ['all: [{ text: Lost }, { sound: any }]', 'failed', 'one fails and one cannot be told', half],
    ['all: [{ text: Lost }, { text: Win }]', 'unknown', 'one holds and one cannot be told', half],
    ['text: Win, sound: any', 'failed', 'only one holds', winsAt(1500)],
    ['never: { text: Win }', 'held', 'it does not come in the time', winsAt(6000)],
    ['never: { text: Win }', 'failed', 'it comes', winsAt(3000)],
    ['never: { text: Lost }', 'unknown', 'it cannot be told', half],
    ['never: { text: Win }', 'pending', 'the time is not up', { forMs: 2000 }],
    ['text: Win, after: 2 s', 'held', 'it comes later', winsAt(3500)],
    ['text: Win, after: 2 s', 'failed', 'it comes sooner', winsAt(2500)],
  ]);

  test('an expectation counts its time from when the one before it held', () => {
    const show = (ms) => text(ms < 3500 ? 'Ready' : ms < 6000 ? 'Steady' : 'Go');
    const steps = '[{ tap: A }, { expect: { text: Steady } }, { expect: { text: Go } }]';
    expect(judgeWritten(steps, readingOf({ show }))).toMatchObject({ state: 'held', ms: 6000 });
  });
});

describe('a set-up that did not work', () => {
  const blind = { isInPlay: false, action: { isBlind: true } };
  const failing = (failure) => ({
    show: winsAt(0),
    action: { failure: { why: 'It could not.', ...failure } },
  });
  testOutcomes([
    ['sound: any', 'unknown', 'a blind input changed nothing', blind],
    ['sound: any', 'failed', 'a blind input changed the screen', { ...blind, show: winsAt(1500) }],
    ['sound: any', 'failed', 'the game was known to be in play', { ...blind, isInPlay: true }],
    ['text: Win', 'unknown', 'the step could not be taken', failing({})],
    ['text: Win', 'failed', 'the step provably cannot be taken', failing({ isSure: true })],
  ]);

  test.each([
    ['held', winsAt(3000)],
    ['failed', winsAt(Infinity)],
  ])(
    'a trial that would have %s is spoilt if the two that were kept apart touched first',
    (state, show) => {
      const withBugAt = (y) =>
        judge('text: Win', {
          show: (ms) => [START, crossing(ms, y), show(ms)],
          action: { apart: ['player', 'bug'] },
        });
      expect(withBugAt(300).state).toBe(state);
      expect(withBugAt(700)).toMatchObject({ state: 'unknown', isSpoilt: true });
    },
  );
});

describe('a game that stops at an error', () => {
  const error = { kind: 'error', isUncaught: true, message: 'lives is not defined', ms: 2000 };
  const frozen = (ms) => crossing(Math.min(ms, 2000));
  const outcomeOf = (show, ...problems) =>
    judge('player: obeys', { show: (ms) => [START, show(ms)], problems });

  test('fails a line that could not otherwise be told, and quotes the error', () => {
    expect(outcomeOf(frozen, error)).toMatchObject({
      state: 'failed',
      why: expect.stringContaining(error.message),
    });
  });

  test.each([
    ['it goes on moving', crossing, [error]],
    ['the error was only logged', frozen, [{ ...error, isUncaught: false }]],
    [
      'Lilypad blocked one of its scripts',
      frozen,
      [error, { ...requestProblem('blocked', 'https://example.com/a.js'), ms: 0 }],
    ],
  ])('is not blamed if %s', (_when, show, problems) => {
    expect(outcomeOf(show, ...problems).state).toBe('unknown');
  });
});

test.each([
  ['held', 'nothing differs', {}],
  ['failed', 'it makes a sound', { sounds: [sound('buzz.wav', 1050)] }],
  ['failed', 'it brings up an alert', { alerts: [{ ms: 1050, message: 'Wrong' }] }],
  ['failed', 'it changes the words', { show: (ms) => [START, winsAt(1500)(ms)] }],
  ['failed', 'it moves the player', { show: (ms) => ({ ...START, x: ms < 1100 ? 180 : 140 }) }],
  ['unknown', 'the runs differed before it', { sounds: [sound('tone.wav', 500)] }],
])('an input that should be ignored is %s when %s', (state, _when, game) => {
  const control = { show: () => START };
  expect(judgeIgnored(INPUT, readingOf({ ...control, ...game }), readingOf(control)).state).toBe(
    state,
  );
});
