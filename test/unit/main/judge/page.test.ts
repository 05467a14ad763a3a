import { DEFAULT_DEVICE as PHONE } from '../../../../common/devices/devices';
import { framing } from '../../../../common/devices/framing';
import { requestProblem } from '../../../../common/problems';
import { explain } from '../../../../main/judge/explain';
import { observeSight } from '../../../../main/judge/page';
import { observeProblem } from '../../../../main/judge/problems';
import { consoleError } from '../../../../main/page/console-error';
import { sightOf } from '../../../../main/play/sight';

const { width: W, height: H } = PHONE;
const judge = ({ controls = [], unseen = [], ...page }, hook?) => {
  const measured = { hasViewportTag: true, scroll: { across: 0, down: 0 }, ...page };
  const answer = hook ? JSON.stringify({ answer: hook }) : null;
  const glance = {
    engine: 'DOM',
    scene: '',
    elements: controls,
    unseen,
    page: measured,
    hook: answer,
  };
  return explain(observeSight(sightOf(glance, 0), framing(PHONE)));
};
const canvas = (x, y, width, height, changes = {}) => ({
  canvas: {
    id: 'canvas',
    x,
    y,
    width,
    height,
    pixels: { width: 2 * width, height: 2 * height },
    ...changes,
  },
});
const control = (changes) => ({
  id: '#b',
  label: '',
  role: 'button',
  x: 100,
  y: 300,
  width: 80,
  height: 48,
  ...changes,
});
const one = (changes) => ({ controls: [control(changes)] });
const problemOf = (kind, text) =>
  kind === 'error' ? consoleError(text) : requestProblem(kind, text);
const brief = (findings) => findings.map(({ severity, rule }) => `${severity} ${rule}`);
const blamed = (changes, hook?) => brief(judge(changes, hook));

test.each([
  ['a portrait game letterboxed to fit', canvas(0, 80, W, 714), []],
  ['a landscape game letterboxed to fit', canvas(0, 286, W, 302), ['warning screen-not-filled']],
  ['a canvas scaled to cover the screen', canvas(-45, 0, 492, H), ['warning canvas-cropped']],
  [
    'a map seen through a window',
    canvas(0, 0, 2000, 2000, { windowed: true }),
    ['warning canvas-cropped'],
  ],
  ['a desktop-sized canvas', canvas(0, 0, 800, 600), ['fault canvas-cropped']],
  [
    'a canvas pulled out of shape',
    canvas(0, 0, W, H, { pixels: { width: 1800, height: 1800 } }),
    ['fault canvas-stretched'],
  ],
  [
    'a canvas turned on its side',
    canvas(0, 0, W, H, { pixels: { width: H, height: W }, reshaped: true }),
    [],
  ],
  [
    'a soft canvas',
    canvas(0, 0, W, H, { pixels: { width: W, height: H } }),
    ['warning canvas-blurry'],
  ],
  [
    'pixel art',
    canvas(0, 0, W, H, { pixels: { width: W / 2, height: H / 2 }, pixelated: true }),
    [],
  ],
  ['no viewport tag', { hasViewportTag: false }, ['fault no-viewport']],
  [
    'no viewport tag around a fitted canvas',
    { hasViewportTag: false, ...canvas(0, 0, W, H) },
    ['warning no-viewport'],
  ],
  ['scrolling sideways', { scroll: { across: 40, down: 0 } }, ['fault page-scrolls']],
  ['scrolling down', { scroll: { across: 0, down: 40 } }, ['warning page-scrolls']],
  ['a small button', one({ height: 30 }), ['fault small-target']],
  ['a small button with a large touch area', one({ height: 30, traits: ['padded'] }), []],
  [
    'a button that is growing into place',
    one({ height: 30, traits: ['moving'] }),
    ['warning small-target'],
  ],
  ['a small link', one({ height: 18, traits: ['link'] }), ['warning small-target']],
  [
    'a keyboard',
    {
      controls: Array.from({ length: 10 }, (_, key) =>
        control({ id: `${key}`, x: 40 * key, width: 34 }),
      ),
    },
    Array(10).fill('warning small-target'),
  ],
  ['a button under the cutout', one({ y: 10 }), ['fault outside-safe-area']],
  ['a button on the home indicator', one({ y: H - 50 }), ['fault outside-safe-area']],
  ['a button that scrolls clear of it', one({ y: H - 50, traits: ['in-flow'] }), []],
  [
    'a button that must be scrolled to',
    one({ y: H + 20, traits: ['in-flow'] }),
    ['fault off-screen'],
  ],
  ['a link below the game', one({ y: H + 20, traits: ['in-flow', 'link'] }), []],
  ['a button in a list that scrolls', one({ y: H + 20, traits: ['scrolls'] }), []],
  [
    'a button kept outside its canvas',
    one({ x: W + 20, traits: ['undrawn'] }),
    ['warning off-screen'],
  ],
  [
    'a shape that may be a button',
    one({ height: 30, traits: ['guessed'] }),
    ['warning small-target'],
  ],
  ['a sprite that drives off the screen', one({ role: 'sprite', x: W - 10 }), []],
  ['words that scroll off the screen', one({ role: 'text', x: W - 10, traits: ['moving'] }), []],
  [
    'words that stand half off the screen',
    one({ role: 'text', x: W - 40 }),
    ['warning off-screen'],
  ],
  [
    'two buttons half over each other',
    { controls: [control(), control({ id: '#c', x: 140 })] },
    ['fault overlap'],
  ],
  ['a bar padded down to the edge', one({ x: 0, width: W, y: H - 84, height: 84 }), []],
  ['a touch zone over half the screen', one({ x: 0, y: 0, width: W / 2, height: H }), []],
])('%s is judged as a player would', (_name, changes, expected) => {
  expect(blamed(changes)).toEqual(expected);
});

test('what cannot be seen is not checked, by name, unless the page describes it', () => {
  const game = {
    ...canvas(0, 0, W, H),
    unseen: [{ hides: 'everything', why: 'The canvas #c is drawn in a worker.' }],
  };
  expect(judge(game)).toMatchObject([
    { rule: 'unseen-controls', severity: 'not-checked', message: expect.stringContaining('#c') },
  ]);
  expect(blamed(game, { settled: false, elements: [] })).toEqual(['not-checked inspect-hook']);
  expect(judge(game, { elements: [] })).toEqual([]);
});

test('a DOM button that the page also describes is blamed once', () => {
  const elements = [control({ id: 'play', role: 'button', height: 30 })];
  expect(blamed(one({ height: 30 }), { elements })).toEqual(['fault small-target']);
});

test.each([
  ['error', 'Uncaught TypeError: x is not a function', 'fault'],
  ['error', 'No saved game yet', 'warning'],
  ['error', 'Logged: Uncaught fish got away', 'warning'],
  ['error', 'Uncaught (in promise) NotAllowedError: play() failed', 'warning'],
  ['missing', 'frog.png', 'fault'],
  ['missing', 'favicon.ico', 'warning'],
  ['wrong-case', 'Frog.png', 'warning'],
  ['blocked', 'https://cdn.invalid/engine.js', 'not-checked'],
])('the %s problem "%s" counts as %s', (kind, message, severity) => {
  expect(explain([observeProblem(problemOf(kind, message))])[0].severity).toBe(severity);
});

test.each([
  ['blocked', 'https://cdn.invalid/engine.js', 'not-checked'],
  ['error', 'Error creating WebGL context.', 'not-checked'],
  ['blocked', 'https://cdn.invalid/round.woff2', 'fault'],
])(
  'after the %s problem "%s", an error counts as %s and a missing file as a fault',
  (kind, message, severity) => {
    const findings = [consoleError('Uncaught Error'), requestProblem('missing', 'frog.png')].map(
      (problem) => observeProblem(problem),
    );
    expect(brief(explain(findings, [problemOf(kind, message)])).sort()).toEqual(
      [`${severity} page-error`, 'fault missing-file'].sort(),
    );
  },
);

test.each([
  ['sounds/hop.mp3?v=2', 'xhr', 'media'],
  ['https://fonts.example.invalid/css', 'stylesheet', 'font'],
  ['my game.js', undefined, 'script'],
  ['game.js.map', undefined, 'other'],
  ['https://cdn.invalid/engine', 'script', 'script'],
])('a request for %s, as %s, is for %s', (address, asked, resource) => {
  expect(requestProblem('blocked', address, address, asked)).toMatchObject({ address, resource });
});

test('a flood of findings is cut short, and holds no control characters', () => {
  const flood = Array.from({ length: 100 }, (_, n) =>
    observeProblem({ kind: 'error', message: `\u001b[2J\u202e${n}` }),
  );
  const kept = explain(flood).map(({ message }) => message);
  expect([kept.length, kept[0], kept.at(-1)]).toEqual([13, '[2J 0', 'And 88 more of this kind.']);
});
