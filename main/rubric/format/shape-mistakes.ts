import type * as z from 'zod/mini';
import { oneOf, quote } from '../../../common/text/wording';
import type { Mistake, Place } from './mistake';
import { CLAIM_KEYS, EXPECT_KEYS, KEYS_UNDER } from './schema';

// Puts what the schema refused into a sentence.

type Issue = z.core.$ZodIssue;

/** Under these, the keys are the rubric's own names. */
const EXAMPLES: Partial<Record<string, string>> = {
  things: 'player: { moved-by: arrows }',
  move: 'player: left',
  push: 'player: left',
  steer: 'player: top',
};
const EXPECTATIONS = ['expect', 'until', 'any', 'all', 'never'];

const keyOf = (at: Place): string => at.findLast((part) => typeof part === 'string') ?? '';
const keysUnder = (at: Place): string[] =>
  KEYS_UNDER[at[0] === 'things' ? 'things' : keyOf(at)] ?? [];

/** For a key that cannot stand at this place, though it may belong a level up or down. */
export function unknownKey(key: string, at: Place, things: string[]): Mistake {
  const isInStep = ['steps', 'while'].includes(keyOf(at));
  const isInExpect = EXPECTATIONS.includes(keyOf(at));
  const say = (message: string): Mistake => ({
    at: [...at, key],
    message: `${quote(key)} ${message}`,
  });
  if (/^\d/.test(key))
    return say(
      'is unknown. A comma inside { } ends a value, so write numbers such as 1000 or 1.5 without one.',
    );
  if (isInStep && key === 'avoid')
    return say('goes inside "steer", as in steer: { player: top, avoid: bug }.');
  if (isInStep && [...EXPECT_KEYS, ...things].includes(key))
    return say(`goes inside "expect", as in expect: { ${key}: … }.`);
  if (isInExpect && KEYS_UNDER.steps?.includes(key))
    return say(`belongs to a step, and cannot go inside "${keyOf(at)}".`);
  const choices = oneOf([...keysUnder(at), ...(isInExpect ? things : [])]);
  return say(`is unknown. Use ${choices}${isInExpect ? ', or describe it under "things"' : ''}.`);
}

function mistakeOf(issue: Issue, things: string[]): Mistake {
  const at = issue.path;
  if (issue.code === 'unrecognized_keys') return unknownKey(issue.keys[0] ?? '', at, things);
  const key = keyOf(at);
  const above = at.slice(0, at.lastIndexOf(key));
  if (
    at[0] !== 'things' &&
    EXPECTATIONS.includes(keyOf(above)) &&
    ![...EXPECT_KEYS, ...things].includes(key)
  )
    return unknownKey(key, above, things);

  const subject = key ? `${typeof at.at(-1) === 'number' ? 'Each of ' : ''}"${key}"` : 'A rubric';
  const say = (message: string): Mistake => ({ at, message: `${subject} ${message}.` });
  if (issue.input === undefined) return say('is missing');
  if (issue.code === 'invalid_value') return say(`must be ${oneOf(issue.values.map(String))}`);
  if (issue.code !== 'invalid_type' || issue.expected === 'tuple') return say(issue.message);
  if (issue.expected === 'array') return say('must be a list, with "- " before each entry');
  const example = issue.expected === 'record' ? EXAMPLES[key] : undefined;
  if (example) return say(`must begin with a thing's name, as in ${key}: { ${example} }`);
  const choices = EXPECTATIONS.includes(key) ? [...CLAIM_KEYS, ...things] : keysUnder(at);
  return say(`must be written as "key: value", with ${oneOf(choices)}`);
}

/** The one to mend first. A misspelt key is also a missing one, and the spelling is the cause. */
export function mistakeInShape(issues: Issue[], things: string[]): Mistake[] {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  return issue ? [mistakeOf(issue, things)] : [];
}
