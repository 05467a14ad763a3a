import { SYNTHESISED } from '../../../../common/sounds';
import { repeats, withCauses } from '../../../../main/judge/sound-causes';
import { sprite, tap, traceOf } from './traces';

const button = (label, y) => ({ ...sprite(label, 180, y), role: 'button', label });
const scroll = (atMs, byPt) => ({ atMs, kind: 'scroll', byPt });
const sound = (at, name = SYNTHESISED) => ({ id: at, name, signature: `${name} ${at}`, at });
const caused = (moves, ...sounds) =>
  withCauses(
    sounds,
    traceOf(() => [button('Play', 380), button('Music', 980)], { moves }),
    'Menu',
  );

test.each([
  ['a tap on "Play"', [tap(1000)]],
  ['a tap on "Music"', [scroll(1000, 700), tap(1000), scroll(1048, -600)]],
  ['a tap on the screen', [tap(1000, 10, 10)]],
  [
    'a swipe',
    [
      {
        ...tap(1000),
        points: [
          { x: 0, y: 0 },
          { x: 90, y: 0 },
        ],
      },
    ],
  ],
  ['pressing Space', [{ atMs: 1000, kind: 'key', key: ' ' }]],
  ['the game itself, on Menu', [tap(500), tap(1100)]],
])('a sound is put down to %s', (cause, moves) => {
  expect(caused(moves, sound(1050, 'pop.wav'))).toMatchObject([{ name: 'pop.wav', cause }]);
});

test('notes with one cause are one sound, and a file is one sound whatever its causes', () => {
  const sounds = [sound(10), sound(90), sound(100, 'a.wav'), sound(900), sound(950, 'a.wav')];
  const all = caused([tap(0)], ...sounds);
  expect(all.map(({ parts }) => parts.map(({ at }) => at))).toEqual([[10, 90], [100], [900]]);
  const [again] = caused([tap(1500)], sound(1510));
  expect(all.map((known) => repeats(again, known))).toEqual([true, true, false]);
});
