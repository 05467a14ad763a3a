import * as z from 'zod/mini';
import { findDevices } from '../../../common/devices/names';

// What a rubric file may hold. assets/rubrics/rubric.schema.json is made from this.

export const MOST_LINES = 200;
export const MOST_STEPS = 500;
export const LONGEST_WAIT_S = 120;
export const ACTIONS = ['tap', 'tap-at', 'type', 'key', 'swipe', 'wait', 'expect'] as const;
export const EXPECTATIONS = [
  ...['screen', 'text', 'no-text', 'buttons'],
  ...['field', 'sound', 'duration', 'layout'],
] as const;

const about = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.meta({ description }));

/** Lilypad reads every value as text, but an editor takes `2048` for a number. */
const scalar = (error: string): z.ZodMiniType<string, string | number> =>
  z.pipe(
    z.union([z.string(), z.number()], { error }),
    z.transform((value) => String(value).trim()),
  );

const words = scalar('must be a few words').check(
  z.refine((text) => text !== '', 'is empty'),
  z.refine((text) => text.length <= 300, 'is longer than 300 characters'),
);

const oneOrMore = z.pipe(
  z.union([words, z.array(words).check(z.minLength(1, 'is an empty list'))], {
    error: 'must be a few words, or a list such as [Play, Start]',
  }),
  z.transform((given) => [given].flat()),
);

/** A comma may mark decimals, but in 1,000 it may just as well mark thousands. */
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2},\d{3}(?![\d,.])/;

function amount(
  read: (text: string) => number,
  most: number,
  error: string,
): z.ZodMiniType<number> {
  return z
    .pipe(
      scalar(error),
      z.transform((text, context) => {
        const [number] = THOUSANDS_OR_DECIMALS.exec(text) ?? [];
        if (number) {
          const [large, small] = [number.replace(',', ''), Number(number.replace(',', '.'))];
          const message = `is ${number}, which could mean ${large} or ${small}. Write the one that you mean`;
          context.issues.push({ code: 'custom', message, input: text });
        }
        return read(text.replace(',', '.'));
      }),
    )
    .check(z.refine((value) => value >= 0 && value <= most, error));
}

const plainNumber = (text: string): number => (/^\d*\.?\d+$/.test(text) ? Number(text) : NaN);
const countIn = (text: string): number => (/^0*[1-9]\d*(\.0+)?$/.test(text) ? Number(text) : NaN);

function millisecondsIn(text: string): number {
  const [, number = '', unit] = /^([\d.]+) ?(?:(ms)|s|secs?|seconds?)?$/i.exec(text) ?? [];
  return plainNumber(number) * (unit ? 1 : 1000);
}

const time = amount(
  millisecondsIn,
  1000 * LONGEST_WAIT_S,
  `must be a time such as 3 s or 500 ms, of at most ${LONGEST_WAIT_S} s`,
);
const share = amount(plainNumber, 1, 'must be from 0 to 1');

const phones = z.pipe(
  oneOrMore,
  z.transform((names, context) => {
    try {
      return findDevices(names.join());
    } catch (error) {
      const message = `names no phone. ${(error as Error).message.replace(/\.$/, '')}`;
      context.issues.push({ code: 'custom', message, input: names });
      return [];
    }
  }),
);

const expectation = z.strictObject({
  screen: z.optional(about("A scene's name or a headline. Of a list, any one.", oneOrMore)),
  text: z.optional(about('Words on the screen. Of a list, any one.', oneOrMore)),
  'no-text': z.optional(about('Words that are not on the screen.', oneOrMore)),
  buttons: z.optional(about('Buttons that are all on the screen.', oneOrMore)),
  field: z.optional(about('A field to type in: any, or its label.', words)),
  sound: z.optional(about("Since the last action: any, none, looping, or a file's name.", words)),
  duration: z.optional(about('How long the present screen shows, untouched.', time)),
  layout: z.optional(
    about('Phones on which every button of this screen is in sight, with no overlap.', phones),
  ),
  within: z.optional(about('How long to wait for it. Unless given, 3 s.', time)),
  'give-or-take': z.optional(about('The slack of a duration. Unless given, 0.5 s.', time)),
});

const step = z.strictObject({
  tap: z.optional(about('A label, id or picture. Of a list, the first that is there.', oneOrMore)),
  'tap-at': z.optional(
    about(
      "Across and down, as shares of the game's canvas or page.",
      z.tuple([share, share], { error: 'must be two shares, such as [0.5, 0.8]' }),
    ),
  ),
  type: z.optional(about('Words for the first field on the screen.', words)),
  key: z.optional(about('A key, such as Enter.', words)),
  swipe: z.optional(z.enum(['up', 'down', 'left', 'right'])),
  wait: z.optional(about('Game time, such as 3 s or 500 ms.', time)),
  expect: z.optional(expectation),
  times: z.optional(
    about('Repeats a tap.', amount(countIn, 100, 'must be a whole number from 1 to 100')),
  ),
  hold: z.optional(about('How long the finger stays down in a tap.', time)),
});

const line = z.strictObject({
  id: about(
    'Its column in marks.csv. Marks follow it when the rubric is edited.',
    words.check(
      z.refine(
        (id) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._()-]{0,39}$/u.test(id),
        'must be up to 40 letters, digits, dots or dashes',
      ),
    ),
  ),
  title: words,
  points: amount(plainNumber, 10_000, 'must be a number from 0 to 10000'),
  steps: z.optional(
    about(
      'Played from a fresh load. The line is met if every expectation holds.',
      z.array(step).check(z.maxLength(MOST_STEPS, `has more than ${MOST_STEPS} steps`)),
    ),
  ),
  script: z.optional(about("A .js or .ts file that exports a judge under the line's id.", words)),
  source: z.optional(
    about('Words or /patterns/ to find in the code, which the grader then judges.', oneOrMore),
  ),
});

export const rubricFile = z.strictObject({
  name: z.optional(words),
  screen: z.optional(
    about('What the game is played on. Unless given, iphone.', z.enum(['iphone', 'desktop'])),
  ),
  lines: z
    .array(line)
    .check(z.minLength(1, 'is empty'), z.maxLength(MOST_LINES, `has more than ${MOST_LINES}`)),
});

/** The keys that may stand at each depth of the file, by the key above them. */
export const KEYS_UNDER: Record<string, string[]> = {
  '': Object.keys(rubricFile.shape),
  lines: Object.keys(line.shape),
  steps: Object.keys(step.shape),
  expect: Object.keys(expectation.shape),
};

export type RubricFile = z.output<typeof rubricFile>;
export type Line = z.output<typeof line>;
export type Step = z.output<typeof step>;
export type Expectation = z.output<typeof expectation>;
