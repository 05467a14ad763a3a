import { requestProblem } from '../../../../common/problems';
import { whyItDidNotRun } from '../../../../main/judge/startup';
import { consoleError } from '../../../../main/page/console-error';
import { sprite, tap, traceOf } from './traces';

const SCRIPT = requestProblem('blocked', 'https://cdn.invalid/jquery.js');
const ERROR = consoleError('Uncaught ReferenceError: $ is not defined');
const PAGE = { title: 'Pond', movers: 0 };
const why = (trace, more = {}) => whyItDidNotRun({ traces: [trace], screens: [PAGE], ...more });
const hopsAt = (hopMs, more) =>
  traceOf((ms) => [sprite('frog', ms > hopMs ? 50 : 0)], { moves: [tap(500)], ...more });

test('a game ran, even if nothing changed, unless it lacks a script or has a broken one', () => {
  const harmless = [
    requestProblem('blocked', 'https://analytics.invalid/ga.js'),
    consoleError('ReferenceError: caught'),
  ];
  expect(why(hopsAt(Infinity, { problems: harmless }))).toBeUndefined();
  expect(why(hopsAt(Infinity, { problems: [SCRIPT] }))).toMatch(/^Nothing .* moved.*jquery\.js/);
  expect(why(hopsAt(Infinity, { problems: [ERROR] }))).toMatch(/^Nothing .* moved.*not defined/);
});

test('a sound or a change after a tap shows that it ran, and a change while it loads does not', () => {
  const problems = [ERROR];
  expect(why(hopsAt(600, { problems }))).toBeUndefined();
  expect(why(hopsAt(Infinity, { problems, sounds: [{ audible: true }] }))).toBeUndefined();
  expect(why(hopsAt(100, { problems }))).toMatch(/^Nothing/);
});

test('a page whose fields answer without its code did not run, unless it gets to another screen', () => {
  const trace = hopsAt(600, { problems: [SCRIPT, ERROR] });
  expect(why(trace, { screens: [PAGE, PAGE] })).toMatch(/stopped at an error/);
  expect(why(trace, { screens: [PAGE, { ...PAGE, title: 'Play' }] })).toBeUndefined();
});

test('a game that never gets past a blank or loading screen did not run', () => {
  expect(why(traceOf(), { stuck: 'blank' })).toBe('The game drew nothing.');
  expect(why(traceOf(), { stuck: 'loading' })).toMatch(/never got past its loading screen/);
  expect(why(traceOf(), { stuck: 'blank', screens: [PAGE, PAGE] })).toBeUndefined();
});

test('reloading counts only when it is quick and nothing asked for it', () => {
  const every = (ms) => [1, 2, 3, 4, 5, 6].map((count) => count * ms);
  const reloading = (ms, moves = []) => why(traceOf(undefined, { reloadsMs: every(ms), moves }));
  expect(reloading(500)).toMatch(/keeps loading itself again/);
  expect(reloading(3000)).toBeUndefined();
  expect(
    reloading(
      500,
      every(500).map((ms) => tap(ms - 48)),
    ),
  ).toBeUndefined();
});
