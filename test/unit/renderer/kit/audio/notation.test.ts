import { parseScore } from '../../../../../renderer/kit/audio/notation';
import { part, score } from './scores';

const read = (notes: string) => parseScore(score({ lead: part(notes) })).parts[0]!.notes;

test('a dash holds every note of a chord, over a bar line too', () => {
  expect(read('. . A3+A4 - | - . . .')).toMatchObject([
    { step: 2, steps: 3, hz: 220 },
    { step: 2, steps: 3, hz: 440 },
  ]);
});

test('a lone dot rests for a whole bar, and a new line ends a bar', () => {
  expect(read('. | .\n A4 . . .')).toMatchObject([{ step: 8 }]);
});

test('notes can be accented or soft', () => {
  const [accented, plain, soft] = read('A4! A4 A4? .').map((note) => note.strength);
  expect(accented).toBeGreaterThan(plain!);
  expect(soft).toBeLessThan(plain!);
});

test('a short part repeats to the length of the longest', () => {
  const { steps, parts } = parseScore(score({ drum: part('x . . .'), lead: part('. | . | .') }));
  expect(steps).toBe(12);
  expect(parts[0]!.notes.map((note) => note.step)).toEqual([0, 4, 8]);
});

test.each([
  ['. | H4 . . .', 'Part "lead", bar 2: "H4" is not a note'],
  ['C . . .', 'Part "lead", bar 1: "C" is not a note'],
  ['C4+ . . .', 'Part "lead", bar 1: "C4+" is not a note'],
  ['. | C4 D4 E4', 'Part "lead", bar 2: "C4 D4 E4" has 3 steps, not 4'],
  ['C4 . - .', 'Part "lead", bar 1: "-" has no note to hold'],
  [' ', 'The score has no bars'],
])('"%s" is refused: %s', (notes, message) => {
  expect(() => read(notes)).toThrow(message);
});

test('a part that has lost a bar is refused', () => {
  const uneven = score({ bass: part('. | . | .'), lead: part('. | . | . | .') });
  expect(() => parseScore(uneven)).toThrow('Part "bass" has 3 bars, which do not fit into 4');
});
