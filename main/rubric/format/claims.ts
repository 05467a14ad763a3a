import type { Claim, Expectation, ThingSpec } from '../../judge/rubric/vocabulary';
import { behaviourOf } from './phrases';
import { EXPECT_KEYS, type Expect, type Thing } from './schema';

// In game time, unless the rubric says otherwise.
export const WITHIN_MS = 3000;
const SLACK_MS = 500;

export type Specs = Record<string, ThingSpec>;

function specOf(thing: Thing): ThingSpec {
  const { named = [], moves, alike, pads, number } = thing;
  const [movedBy, launchedBy] = [thing['moved-by'], thing['launched-by']];
  const inputs = (names: string[]): string[] =>
    names.map((name) =>
      /^(arrows|wasd|buttons|swipes|pointer|mouse)$/i.test(name)
        ? name.toLowerCase().replace('mouse', 'pointer')
        : name,
    );
  if (movedBy) return { named, kind: 'controlled', by: inputs(movedBy) };
  if (launchedBy) return { named, kind: 'launched', by: launchedBy };
  if (moves) return { named, kind: 'moving', heading: moves };
  if (alike !== undefined) return { named, kind: 'alike', least: alike };
  if (pads !== undefined) return { named, kind: 'pads', least: pads };
  return number ? { named, kind: 'number', labels: number } : { named, kind: 'named' };
}

export function specsOf(things: Record<string, Thing> = {}): Specs {
  return Object.fromEntries(Object.entries(things).map(([name, thing]) => [name, specOf(thing)]));
}

/** The things that it speaks of, each with what it says. */
export function phrasesIn(expect: Expect): [name: string, phrases: string[]][] {
  return Object.entries(expect).filter(([key]) => !EXPECT_KEYS.includes(key)) as [
    string,
    string[],
  ][];
}

const isNew = (words: string[]): boolean => words.length === 1 && words[0] === 'new';

function claimOf(expect: Expect, things: Specs): Claim {
  const { screen, text, buttons, field, sound, any, all = [], never } = expect;
  const absent = expect['no-text'];
  const ofThings = phrasesIn(expect).flatMap(([name, phrases]) =>
    phrases.flatMap((phrase): Claim[] => {
      const does = things[name] && behaviourOf(phrase, things[name].kind);
      return does ? [{ kind: 'thing', name, does }] : [];
    }),
  );
  const claims: (Claim | undefined | false)[] = [
    screen && (isNew(screen) ? { kind: 'new-screen' } : { kind: 'screen', words: screen }),
    text && (isNew(text) ? { kind: 'new-text' } : { kind: 'text', words: text }),
    buttons && { kind: 'buttons', words: buttons },
    field !== undefined && { kind: 'field', label: field },
    absent && { kind: 'no-text', words: absent },
    ...ofThings,
    sound !== undefined && { kind: 'sound', wanted: sound },
    any && { kind: 'any', of: any.map((each) => claimOf(each, things)) },
    ...all.map((each) => claimOf(each, things)),
    never && { kind: 'never', of: claimOf(never, things) },
  ];
  return { kind: 'all', of: claims.filter((claim) => claim !== undefined && claim !== false) };
}

/** One `expect`, as a judge takes it. A duration is timed once the rest holds, and a layout is judged apart. */
export function expectationsOf(expect: Expect, things: Specs): Expectation[] {
  const { duration, within: withinMs = WITHIN_MS, after: afterMs } = expect;
  const claim = claimOf(expect, things);
  const slackMs = expect['give-or-take'] ?? SLACK_MS;
  return [
    ...('of' in claim && [claim.of].flat().length === 0 ? [] : [{ claim, withinMs, afterMs }]),
    ...(duration === undefined
      ? []
      : [{ claim: { kind: 'duration', ms: duration, slackMs } as const, withinMs }]),
  ];
}
