import * as z from 'zod/mini';
import { findDevices } from '../../../common/devices/names';
import { DIRECTIONS } from '../../judge/rubric/vocabulary';

// How one value of a rubric is read: words, a number, a time or a phone.

export const LONGEST_WAIT_S = 120;

export const about = <Schema extends z.ZodMiniType>(description: string, schema: Schema): Schema =>
  schema.check(z.meta({ description }));

/** Lilypad reads every value as text, but an editor takes `2048` for a number. */
const scalar = (error: string): z.ZodMiniType<string, string | number> =>
  z.pipe(
    z.union([z.string(), z.number()], { error }),
    z.transform((value) => String(value).trim()),
  );

export const words = scalar('must be a few words').check(
  z.refine((text) => text !== '', 'is empty'),
  z.refine((text) => text.length <= 300, 'is longer than 300 characters'),
);

export const wordsOrList = (error: string): z.ZodMiniType<string[]> =>
  z.pipe(
    z.union([words, z.array(words).check(z.minLength(1, 'is an empty list'))], { error }),
    z.transform((given) => [given].flat()),
  );

export const oneOrMore = wordsOrList('must be a few words, or a list such as [Play, Start]');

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

export const time = amount(
  millisecondsIn,
  1000 * LONGEST_WAIT_S,
  `must be a time such as 3 s or 500 ms, of at most ${LONGEST_WAIT_S} s`,
);
export const points = amount(plainNumber, 10_000, 'must be a number from 0 to 10000');
export const share = amount(plainNumber, 1, 'must be from 0 to 1');

export const phones = z.pipe(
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

export const wholeNumber = (most: number): z.ZodMiniType<number> =>
  amount(countIn, most, `must be a whole number from 1 to ${most}`);
export const pair = z.tuple([words, words], { error: 'must be two things, such as [player, bug]' });
const direction = z.enum(DIRECTIONS);
export const directions = z.record(
  z.string(),
  z.pipe(
    z.union([direction, z.array(direction).check(z.minLength(1))], {
      error: 'must be up, down, left or right, or a list of them',
    }),
    z.transform((given) => [given].flat()),
  ),
);
