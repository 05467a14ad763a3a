import { parseInterval, parseSpeed } from '../../../../main/cli/seconds';

test.each([
  ['Slow', 10],
  [' MEDIUM ', 5],
  ['fast', 2.5],
  ['2.5', 2.5],
  ['2,5', 2.5],
  ['.5', 0.5],
  ['5s', 5],
  ['5 s', 5],
  ['5 sec', 5],
  ['600 Seconds', 600],
  ['５', 5],
])('the speed %s is %d seconds', (text, seconds) => {
  expect(parseSpeed(text)).toBe(seconds);
});

test.each(['0', '-1', '0.4', '601', '', 'quick', 'NaN', 'Infinity', '0x10', '5ms', 'constructor'])(
  'the speed "%s" is refused with the choices',
  (text) => {
    expect(() => parseSpeed(text)).toThrow('slow, medium, fast or 0.5 to 600 seconds');
  },
);

test('an interval has its own limits and no names', () => {
  expect(parseInterval('0,1 s')).toBe(0.1);
  expect(() => parseInterval('0.05')).toThrow('out of range. Use 0.1 to 600 seconds');
  expect(() => parseInterval('slow')).toThrow('not a number');
});
