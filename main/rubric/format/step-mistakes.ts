import { oneOf, quote } from '../../../common/text/wording';
import type { ThingSpec } from '../../judge/rubric/vocabulary';
import { phrasesIn } from './claims';
import type { Mistake, Place } from './parse';
import { behaviourOf, examplesFor } from './phrases';
import { ACTIONS, CLAIM_KEYS, type Expect, type Step } from './schema';

type Specs = Record<string, ThingSpec>;
type Kind = ThingSpec['kind'];

const DESCRIBED_BY: Partial<Record<Kind, string>> = {
  controlled: 'moved-by',
  launched: 'launched-by',
  pads: 'pads',
};
const EDGES = ['top', 'bottom', 'left', 'right'];

/** Each word that goes beside an action, with the actions that it suits. */
const MODIFIERS: [keyof Step, (keyof Step)[]][] = [
  ['times', ['tap', 'tap-at', 'key', 'swipe', 'move', 'launch', 'copy']],
  ['hold', ['tap', 'tap-at', 'key', 'push']],
  ['for', ['follow', 'dodge']],
  ['wrong', ['copy']],
  ['until', ['tap', 'tap-at', 'key', 'swipe', 'wait', 'move', 'launch', 'follow', 'dodge']],
  ['ignored', ['tap', 'tap-at', 'key', 'interrupt']],
];

function unknownThing(name: string, things: Specs, others: string[] = []): string | undefined {
  if (Object.hasOwn(things, name)) return undefined;
  const names = Object.keys(things);
  const advice =
    names.length + others.length > 0
      ? `Use ${oneOf([...others, ...names])}`
      : 'Describe it under "things" first';
  return `${quote(name)} is unknown. ${advice}.`;
}

function wrongKind(name: string, kind: Kind, action: string, things: Specs): string | undefined {
  return (
    unknownThing(name, things) ??
    (things[name]?.kind === kind
      ? undefined
      : `"${action}" needs a thing with "${DESCRIBED_BY[kind] ?? kind}", and ${quote(name)} has none.`)
  );
}

function inExpect(expect: Expect, things: Specs, at: Place, key = 'expect'): Mistake[] {
  const phrases = phrasesIn(expect).flatMap(([name, said]) =>
    said.map((phrase) => {
      const thing = Object.hasOwn(things, name) ? things[name] : undefined;
      if (!thing) return { at: [...at, name], message: unknownThing(name, things, CLAIM_KEYS) };
      const does = behaviourOf(phrase, thing.kind);
      const event = does?.kind === 'sounds' ? does.when : does;
      const choices = oneOf(examplesFor(thing.kind).map((each) => `"${each}"`));
      const message = event
        ? 'other' in event
          ? unknownThing(event.other, things)
          : undefined
        : `${quote(phrase)} cannot be said of ${quote(name)}. Use ${choices}.`;
      return { at: [...at, name], message };
    }),
  );
  const inner = (['any', 'all'] as const).flatMap((list) =>
    (expect[list] ?? []).flatMap((each, index) => [
      ...inExpect(each, things, [...at, list, index], list),
      ...outOfPlace(each, [...at, list, index], list),
    ]),
  );
  const isEmpty = phrases.length === 0 && !CLAIM_KEYS.some((each) => each in expect);
  const isTooSoon = expect.after !== undefined && expect.after >= (expect.within ?? 0);
  return [
    ...phrases,
    ...inner,
    ...(expect.never
      ? [
          ...inExpect(expect.never, things, [...at, 'never'], 'never'),
          ...outOfPlace(expect.never, [...at, 'never'], 'never'),
        ]
      : []),
    ...(expect.while ? mistakesInStep(expect.while, things, [...at, 'while']) : []),
    {
      at,
      message: isEmpty
        ? `"${key}" needs ${oneOf([...CLAIM_KEYS, ...Object.keys(things)])}.`
        : undefined,
    },
    { at, message: isTooSoon ? '"after" needs a "within" that is longer.' : undefined },
  ].filter((mistake): mistake is Mistake => mistake.message !== undefined);
}

/** These are about a whole expectation, so inside a part of one they would be passed over. */
function outOfPlace(expect: Expect, at: Place, key: string): Mistake[] {
  const word = (['within', 'after', 'while', 'duration', 'give-or-take', 'layout'] as const).find(
    (each) => each in expect,
  );
  return word
    ? [
        {
          at: [...at, word],
          message: `"${word}" cannot go inside "${key}". Put it beside "${key}".`,
        },
      ]
    : [];
}

function inAction(step: Step, things: Specs): string | undefined {
  const actions = ACTIONS.filter((key) => step[key] !== undefined);
  const [action = 'expect'] = actions;
  if (actions.length !== 1) return `A step has one of ${oneOf(ACTIONS)}. Begin each with "- ".`;
  const [word, suits = []] =
    MODIFIERS.find(([each, suited]) => step[each] !== undefined && !suited.includes(action)) ?? [];
  if (word) return `"${word}" goes with ${oneOf(suits)}.`;

  const { avoid = [], ...goal } = step.steer ?? {};
  const steered = Object.entries(step.move ?? step.push ?? goal);
  const [name, [edge = ''] = []] = steered[0] ?? [];
  if ((step.move ?? step.push ?? step.steer) && (name === undefined || steered.length > 1))
    return `"${action}" takes one thing and where it goes, such as { player: ${step.steer ? 'top' : 'left'} }.`;
  if (step.steer && !EDGES.includes(edge)) return `"steer" goes to the ${oneOf(EDGES)}.`;
  const [mover, other] = step.follow ?? step.dodge ?? [name];
  const pads = step.copy ?? step.interrupt;
  return [
    mover !== undefined && wrongKind(mover, 'controlled', action, things),
    pads !== undefined && wrongKind(pads, 'pads', action, things),
    step.launch !== undefined && wrongKind(step.launch, 'launched', action, things),
    ...[other ?? [], step.meet ?? [], avoid].flat().map((each) => unknownThing(each, things)),
  ].find((message): message is string => typeof message === 'string');
}

export function mistakesInStep(step: Step, things: Specs, at: Place): Mistake[] {
  const message = inAction(step, things);
  return [
    ...(message ? [{ at, message }] : []),
    ...(step.expect ? inExpect(step.expect, things, [...at, 'expect']) : []),
    ...(step.until ? inExpect(step.until, things, [...at, 'until'], 'until') : []),
  ];
}
