import { findElement, says } from '../../../../main/judge/words';

test.each([
  ['GameOver', 'game over'],
  ['GAME  OVER!', 'game over'],
  ['GAMEOVER', 'Game Over'],
  ['G A M E  O V E R', 'game over'],
  ['You win!', 'WIN'],
  ['Level2', 'level 2'],
  ['Zoe\u0308', 'Zoë'],
  ['🐸Frogger', '🐸'],
  ['ゲーム終了です', '終了'],
  ['Volume +', '+'],
])('"%s" says "%s"', (text, words) => expect(says(text, words)).toBe(true));

test.each([
  ['Window', 'win'],
  ['Twin', 'win'],
  ["You won't get far", 'you won'],
  ['Score: 10', 'score 1'],
  ['1 0', '10'],
  ['Over the game', 'game over'],
  ['Play', ' '],
  [undefined, 'play'],
])('"%s" does not say "%s"', (text, words) => expect(says(text, words)).toBe(false));

test('a name finds an exact match, then the shortest control that says it, and no part of a word', () => {
  const elements = [
    { id: 'a', role: 'text', label: 'Play on' },
    { id: 'b', role: 'button', label: 'Play the music' },
    { id: 'c', role: 'button', label: 'PlayAgain!' },
    { id: '#d', role: 'sprite', picture: 'window.png' },
  ];
  const names = ['play on', 'play', 'play again', 'Window', 'd', 'win', ''];
  expect(names.map((name) => findElement({ elements }, name)?.id)).toEqual([
    ...['a', 'c', 'c', '#d', '#d'],
    ...[undefined, undefined],
  ]);
});
