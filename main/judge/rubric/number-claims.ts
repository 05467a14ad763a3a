import { oneOf, quote } from '../../../common/text/wording';
import { framesIn, indexAt } from '../../../common/trace';
import { isShape, isShown, nameOf } from '../elements';
import { CLOCK_WORDS, type Counter } from './numbers';
import type { Reading } from './reading';
import { atLast, failed, held, unknown, within, type Outcome, type Span } from './recording';
import { blindSpotIn } from './blind-spots';
import type { Behaviour } from './vocabulary';

/** Pictures with such names are often a game's digits. */
const DIGIT_PICTURE = /score|digit|number|font|(^|[^a-z\d])\d(\.\w+|$)/i;

const TESTS = {
  rises: { verb: 'rise', holds: (before: number, now: number): boolean => now > before },
  falls: { verb: 'fall', holds: (before: number, now: number): boolean => now < before },
  changes: { verb: 'change', holds: (before: number, now: number): boolean => now !== before },
};

const nameFor = (name: string, { caption }: Counter): string =>
  caption ? `The number beside ${quote(caption.replace(/[\s:=]+$/, ''))}` : `The ${name}`;

function findChange(
  counter: Counter,
  does: Behaviour,
  { inputMs, fromMs, toMs }: Span,
): { ms: number; how: string } | undefined {
  const { values, lastMs } = counter;
  const [first] = values;
  if (!first || lastMs < inputMs) return undefined;
  const since = values
    .slice(indexAt(values, 'value' in does ? fromMs : inputMs))
    .filter(({ ms }) => ms <= toMs);
  if (does.kind === 'shown')
    return lastMs >= fromMs && since[0]
      ? { ms: Math.max(first.ms, fromMs), how: `was on the screen, at ${since[0].value}` }
      : undefined;
  if (does.kind === 'equals') {
    const found = since.find(({ value }) => value === does.value);
    return found && { ms: Math.max(found.ms, fromMs), how: `was ${does.value}` };
  }
  const holds = (before: number, now: number): boolean =>
    does.kind === 'resets'
      ? now === first.value
      : does.kind in TESTS && TESTS[does.kind as keyof typeof TESTS].holds(before, now);
  const at = since.findIndex(
    ({ value }, index) => index > 0 && holds(since[index - 1]?.value ?? value, value),
  );
  const [before, now] = [since[at - 1], since[at]];
  return before && now
    ? { ms: now.ms, how: `went from ${before.value} to ${now.value}` }
    : undefined;
}

export function judgeNumber(name: string, does: Behaviour, reading: Reading, span: Span): Outcome {
  const counters = reading.countersOf(name);
  const [found] = counters
    .flatMap((counter) =>
      [findChange(counter, does, span) ?? []].flat().map((change) => ({ ...change, counter })),
    )
    .sort((a, b) => a.ms - b.ms);
  if (found)
    return held(`${nameFor(name, found.counter)} ${found.how}.`, {
      ms: found.ms,
      boxes: [found.counter.box],
    });

  return atLast(span, () => {
    const thing = reading.thing(name);
    const labels = thing.kind === 'number' ? thing.labels.filter((label) => label !== 'any') : [];
    const shown = counters.filter(({ lastMs }) => lastMs >= span.inputMs);
    const verb =
      does.kind === 'equals'
        ? `come to ${does.value}`
        : does.kind === 'resets'
          ? 'go back to where it began'
          : does.kind in TESTS
            ? TESTS[does.kind as keyof typeof TESTS].verb
            : '';
    const why =
      shown.length > 0
        ? `The ${name} did not ${verb} ${within(span)}.`
        : `There was no number ${labels.length > 0 ? `labelled ${oneOf(labels.map(quote))}` : `for the ${name}`} on the screen.`;
    const elements = framesIn(reading.trace, span.toMs).flatMap((frame) => frame.elements);
    const digits = elements.find(
      (each) =>
        isShown(each) &&
        !each.label &&
        !isShape(each) &&
        each.height < 120 &&
        DIGIT_PICTURE.test(each.file ?? each.picture ?? ''),
    );
    // One that comes from nowhere, as "Level 2" may, has no earlier value to be compared with.
    const newcomer = shown.find(
      ({ values: [first] }) => first && first.ms > span.inputMs && first.value > 0,
    );
    // A score for surviving climbs by itself, as a clock does.
    const climber = reading.allCounters.find(
      (counter) =>
        labels.length === 0 &&
        !counters.includes(counter) &&
        !CLOCK_WORDS.test(counter.caption) &&
        (counter.values[1]?.value ?? Infinity) > (counter.values[0]?.value ?? 0),
    );
    const doubt =
      blindSpotIn(reading.trace, span) ??
      (climber
        ? `${nameFor('number', climber)} climbs by itself, and may be a clock.`
        : undefined) ??
      (shown.length === 0 && digits
        ? `The picture ${quote(nameOf(digits))} may show it.`
        : undefined) ??
      (does.kind === 'rises' && newcomer
        ? `${nameFor(name, newcomer)} appeared, with nothing to compare it with.`
        : undefined);
    const boxes = shown.map(({ box }) => box);
    return doubt ? unknown(`${why} ${doubt}`, { boxes }) : failed(why, { boxes });
  });
}
