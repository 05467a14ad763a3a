import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import * as z from 'zod/mini';
import { listed, oneOf, quote } from '../../../common/text/wording';
import { patternOf } from '../find-code';
import { specsOf } from './claims';
import { EXPECT_KEYS, KEYS_UNDER, rubricFile, type Line, type RubricFile } from './schema';
import { mistakesInStep } from './step-mistakes';

/** Columns that marks.csv has of its own. */
const TAKEN_IDS = ['student', 'id', 'total'];

const NO_BREAK_SPACE =
  'It has a no-break space, as text copied from a web page may. Type its spaces again.';

export type Place = PropertyKey[];

export interface Mistake {
  at: Place;
  message: string;
}

export class RubricMistake extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/**
 * @param check Finds what only the caller can, such as a script that is missing.
 * @throws RubricMistake for the first mistake in the text.
 */
export function parseRubric(text: string, check?: (file: RubricFile) => Mistake[]): RubricFile {
  const lineCounter = new LineCounter();
  // With no types, "No", "007" and "1.10" stay as they were written.
  const document = parseDocument(text, {
    schema: 'failsafe',
    lineCounter,
    prettyErrors: false,
    logLevel: 'error',
  });
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const [error] = document.errors;
  const pasted = error ? text.search(/(^[ -]*|:)\u00a0/m) : -1;
  if (pasted >= 0) throw new RubricMistake(lineAt(pasted), NO_BREAK_SPACE);
  if (error) throw new RubricMistake(lineAt(error.pos[0]), describeSyntax(error));

  let value: unknown;
  try {
    value = document.toJS();
  } catch (cause) {
    throw new RubricMistake(1, `${(cause as Error).message}.`);
  }
  const parsed = z.safeParse(rubricFile, value, { reportInput: true });
  const mistakes = parsed.success
    ? [
        ...mistakesInThings(parsed.data),
        ...parsed.data.lines.flatMap((line, at) => mistakesIn(line, at, parsed.data)),
        ...(check?.(parsed.data) ?? []),
      ]
    : parsed.error.issues.toSorted(unknownKeysFirst).slice(0, 1).map(mistakeOf);
  const [first] = mistakes;
  if (first) throw new RubricMistake(lineAt(offsetOf(document.contents, first.at)), first.message);
  return parsed.data as RubricFile;
}

function describeSyntax({ code, message }: { code: string; message: string }): string {
  if (code === 'TAB_AS_INDENT') return 'It is indented with a tab. YAML wants spaces.';
  if (code === 'BLOCK_AS_IMPLICIT_KEY')
    return 'Words that hold a colon need "quotes" around them, and keys must line up.';
  return `It is not valid YAML. ${message.replace(/\.$/, '')}.`;
}

/** A misspelt key is also a missing one, and the spelling is the cause. */
function unknownKeysFirst(a: z.core.$ZodIssue, b: z.core.$ZodIssue): number {
  return Number(b.code === 'unrecognized_keys') - Number(a.code === 'unrecognized_keys');
}

function mistakeOf(issue: z.core.$ZodIssue): Mistake {
  const at = issue.path;
  const key = at.findLast((part) => typeof part === 'string') ?? '';
  const choices = oneOf(KEYS_UNDER[at[0] === 'things' ? 'things' : key] ?? ['a thing’s name']);
  const subject = key ? `${typeof at.at(-1) === 'number' ? 'Each of ' : ''}"${key}"` : 'A rubric';
  if (issue.code === 'unrecognized_keys') {
    const [unknown = ''] = issue.keys;
    const advice = /^\d/.test(unknown)
      ? 'A comma inside { } ends a value, so write numbers such as 1000 or 1.5 without one.'
      : `Use ${choices}.`;
    return { at: [...at, unknown], message: `${quote(unknown)} is unknown. ${advice}` };
  }
  if (issue.input === undefined) return { at, message: `${subject} is missing.` };
  if (issue.code === 'invalid_value')
    return { at, message: `${subject} must be ${oneOf(issue.values.map(String))}.` };
  if (issue.code !== 'invalid_type' || issue.expected === 'tuple')
    return { at, message: `${subject} ${issue.message}.` };
  const shape =
    issue.expected === 'array'
      ? 'a list, with "- " before each entry'
      : `written as "key: value", with ${choices}`;
  return { at, message: `${subject} must be ${shape}.` };
}

function mistakesIn(line: Line, index: number, { lines, things }: RubricFile): Mistake[] {
  const mistakes: Mistake[] = [];
  const add = (message: string | undefined, ...at: Place): void => {
    if (message) mistakes.push({ at: ['lines', index, ...at], message });
  };
  const id = line.id.toLowerCase();
  if (lines.slice(0, index).some((other) => other.id.toLowerCase() === id))
    add(`The id ${quote(line.id)} is used twice.`, 'id');
  if (TAKEN_IDS.includes(id)) add(`marks.csv has a column ${quote(line.id)} of its own.`, 'id');
  const ways = (['steps', 'script', 'source'] as const).filter((key) => line[key]);
  if (ways.length > 1) add(`A line has one of steps, script or source, not ${listed(ways)}.`);
  const specs = specsOf(things);
  for (const [at, step] of line.steps?.entries() ?? [])
    mistakes.push(...mistakesInStep(step, specs, ['lines', index, 'steps', at]));
  if (line.steps && !line.steps.some((step) => step.expect ?? step.ignored))
    add('These steps expect nothing, so they could never fail. Add an "expect".', 'steps');
  line.source?.forEach((words, at) => {
    try {
      patternOf(words);
    } catch (error) {
      add(`${(error as Error).message}.`, 'source', at);
    }
  });
  return mistakes;
}

function mistakesInThings({ things = {}, start = [] }: RubricFile): Mistake[] {
  const ofThings = Object.entries(things).flatMap(([name, thing]) => {
    const ways = Object.keys(thing).filter((key) => key !== 'named');
    const described = oneOf((KEYS_UNDER.things ?? []).filter((key) => key !== 'named'));
    const at = ['things', name];
    if ([...EXPECT_KEYS, 'avoid'].includes(name))
      return {
        at,
        message: `${quote(name)} is one of a rubric's own words. Give the thing another name.`,
      };
    return ways.length > 1 || Object.keys(thing).length === 0
      ? { at, message: `A thing has one of ${described}, and may also be "named".` }
      : [];
  });
  return [...ofThings, ...start.flatMap((step, at) => mistakesInStep(step, {}, ['start', at]))];
}

/** Where the deepest part of the way to `place` that the file has begins. */
function offsetOf(node: unknown, [key, ...rest]: Place): number | undefined {
  if (!isNode(node)) return undefined;
  const pair = isMap(node)
    ? node.items.find((item) => isScalar(item.key) && item.key.value === key)
    : undefined;
  const inner: unknown = isSeq(node) && typeof key === 'number' ? node.items[key] : pair?.value;
  const ofKey = offsetOf(pair?.key, []);
  return (rest.length === 0 ? ofKey : undefined) ?? offsetOf(inner, rest) ?? node.range?.[0];
}
