import { observeFrameRate } from '../../../../main/judge/frame-rate';
import { sprite, traceOf } from './traces';

const driving = (ptPerS) => traceOf((ms) => [sprite('car', ((ptPerS * ms) / 1000) % 300)]);
/** The game makes a new object for the coin in every frame. */
const falling = (ptPerS) =>
  traceOf((ms) => [{ ...sprite('coin', 50, (ptPerS * ms) / 1000), id: `coin-${ms}` }]);

test.each([
  ['a car that wraps round', driving],
  ['a falling coin that is drawn anew', falling],
])('%s is warned of only if it slows down with the frame rate', (_, moving) => {
  expect(observeFrameRate(moving(200), moving(100), 'Road')).toMatchObject([
    { rule: 'frame-rate', message: expect.stringContaining('"Road" move at 50%') },
  ]);
  expect(observeFrameRate(moving(200), moving(190), 'Road')).toEqual([]);
});

test('nothing is said of things that move in only one of the two runs', () => {
  expect(observeFrameRate(driving(200), falling(50), 'Road')).toEqual([]);
});
