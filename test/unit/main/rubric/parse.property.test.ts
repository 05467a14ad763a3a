import fc from 'fast-check';
import { stringify } from 'yaml';
import { parseRubric, RubricMistake } from '../../../../main/rubric/format/parse';
import { KEYS_UNDER } from '../../../../main/rubric/format/schema';
import { SEEDED } from '../../../support/seeded';

const words = fc
  .string({ unit: 'grapheme', minLength: 1, maxLength: 30 })
  .map((text) => text.trim())
  .filter(Boolean);
const step = fc.oneof(
  fc.record({ tap: fc.array(words, { minLength: 1, maxLength: 3 }) }, { noNullPrototype: true }),
  fc.record({ type: words }, { noNullPrototype: true }),
  fc.record({ swipe: fc.constantFrom('up', 'down', 'left', 'right') }, { noNullPrototype: true }),
);
const THINGS = {
  player: { 'moved-by': ['arrows'] },
  shot: { 'launched-by': ['F'] },
  bug: { moves: 'across' },
  pads: { pads: 4 },
  score: { number: ['Score'] },
};
const claim = fc.constantFrom<object>(
  { player: ['at start', 'touches bug'] },
  { score: ['rises'] },
  { any: [{ text: ['new'] }, { never: { bug: ['vanishes'] } }] },
  { pads: ['sound when they light up'] },
);
const playStep = fc.oneof(
  fc.constantFrom<object>(
    { move: { player: ['left', 'up'] }, times: 2 },
    { steer: { player: ['top'], avoid: ['bug'] } },
    { meet: ['shot', 'bug'] },
    { copy: 'pads', wrong: 'last' },
    { interrupt: 'pads', ignored: 'yes' },
    { restart: 'by touch' },
  ),
  claim.map((until) => ({ launch: 'shot', until })),
  claim.map((each) => ({ expect: { ...each, while: { dodge: ['player', 'bug'] } } })),
);
const rubric = fc
  .array(
    fc.tuple(words, fc.nat(400), fc.array(fc.oneof(step, playStep), { maxLength: 4 }), words),
    {
      minLength: 1,
      maxLength: 5,
    },
  )
  .map((lines) => ({
    things: THINGS,
    lines: lines.map(([title, quarters, steps, text], index) => ({
      id: `line-${index}`,
      title,
      points: quarters / 4,
      steps: [...steps, { expect: { text: [text] } }],
    })),
  }));

const yamlOf = (written) => stringify(written, { aliasDuplicateObjects: false });

test('any rubric reads back as it was written, whatever its words', () => {
  fc.assert(
    fc.property(rubric, (written) => void expect(parseRubric(yamlOf(written))).toEqual(written)),
    SEEDED,
  );
});

test('a damaged rubric is read, or refused at one of its own lines', () => {
  const slip = fc.tuple(
    fc.nat(),
    fc.nat(6),
    fc.constantFrom('', ':', '- ', '\t', '\n', '*a', '&a ', '[', '"', '!!js ', '? ', '%'),
  );
  fc.assert(
    fc.property(rubric, slip, (written, [at, cut, added]) => {
      const whole = yamlOf(written);
      const start = at % whole.length;
      const text = whole.slice(0, start) + added + whole.slice(start + cut);
      try {
        expect(parseRubric(text).lines.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(RubricMistake);
        expect(error.line).toBeGreaterThanOrEqual(1);
        expect(error.line).toBeLessThanOrEqual(text.split('\n').length);
        expect(error.message).not.toMatch(/undefined|Invalid input/);
      }
    }),
    SEEDED,
  );
});

test('any jumble of the words is read, or refused in a sentence', () => {
  const key = fc.constantFrom(
    ...Object.values(KEYS_UNDER).flat(),
    ...Object.keys(THINGS),
    'avoid',
    'constructor',
  );
  const word = fc.constantFrom(
    '',
    'top',
    'left',
    '2',
    'yes',
    'moves',
    'obeys',
    ...Object.keys(THINGS),
  );
  const { map } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, word, fc.array(tie('value'), { maxLength: 3 }), tie('map')),
    map: fc.dictionary(key, tie('value'), { maxKeys: 2, noNullPrototype: true }),
  }));
  const outcomeOf = (part, place) => {
    const steps = [
      { step: part, expect: { expect: part } }[place] ?? { wait: 1 },
      { expect: { text: 'a' } },
    ];
    const things = place === 'thing' ? { ...THINGS, other: part } : THINGS;
    try {
      parseRubric(yamlOf({ things, lines: [{ id: 'a', title: 'A', points: 1, steps }] }));
      return 'It is read.';
    } catch (error) {
      expect(error).toBeInstanceOf(RubricMistake);
      expect(error.line).toBeGreaterThan(1);
      return error.message;
    }
  };
  fc.assert(
    fc.property(map, fc.constantFrom('step', 'expect', 'thing'), (part, place) => {
      const message = outcomeOf(part, place);
      expect(message).toMatch(/^[A-Z"].*\.$/);
      expect(message).not.toMatch(/undefined|Invalid|Use \.|with \./);
    }),
    { ...SEEDED, numRuns: 1500 },
  );
});
