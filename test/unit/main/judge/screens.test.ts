import { isSameScreen, landmarksOf, nameOfScreen } from '../../../../main/judge/screens';

const box = { id: 'a', x: 0, y: 0, width: 200, height: 100 };
const text = (label, fontSize = 16) => ({ ...box, role: 'text', label, fontSize });
const button = (label) => ({ ...box, role: 'button', label });
const sprite = (picture, more = {}) => ({ ...box, role: 'sprite', picture, ...more });
const screen = (...elements) => ({ scene: '', elements });
const PAD = ['Up', 'Down', 'Left', 'Right'].map(button);

test('a screen stays the same as its score, its traffic and its animation change', () => {
  const car = sprite('car', { width: 60, height: 30 });
  const before = screen(...PAD, text('Score: 9', 30), sprite('river@1'));
  expect(isSameScreen(before, screen(...PAD, text('Score: 10', 30), sprite('river@2'), car))).toBe(
    true,
  );
});

test.each([
  ['scene', { ...screen(...PAD), scene: 'Paused' }],
  ['title', screen(...PAD, text('Game over', 30))],
  ['large picture', screen(...PAD, sprite('won.png'))],
  ['set of buttons', screen(button('Play'))],
])('another %s makes another screen', (_, other) =>
  expect(isSameScreen(screen(...PAD), other)).toBe(false),
);

test('landmarks are the scene, the headlines and the large pictures that are drawn', () => {
  const { elements } = screen(
    ...[text('Won', 30), text('small print', 10), text('120', 30)],
    ...[
      sprite('cup.png'),
      sprite('shape red', { shape: true }),
      sprite('kept.png', { traits: ['undrawn'] }),
    ],
  );
  expect(landmarksOf({ scene: 'End', elements }).map(({ kind, name }) => [kind, name])).toEqual([
    ['scene', '"End"'],
    ['headline', '"Won"'],
    ['picture', '"cup.png"'],
  ]);
});

test('a screen is named by its scene, its largest words or its largest picture', () => {
  const full = screen(text('by Sam'), text('Frogger', 30), sprite('logo.png'));
  const screens = [{ ...full, scene: 'Menu' }, full, screen(sprite('logo.png')), screen()];
  expect(screens.map(nameOfScreen)).toEqual(['Menu', 'Frogger', 'logo.png', 'screen']);
});
