import type { Rect } from '../../../common/inspection';
import { bottom, centreOf, distance, right } from '../../../common/rects';
import type { SeenElement } from '../../../common/sight';
import type { Frame } from '../../../common/trace';
import { isShown } from '../elements';

/** A time such as 1:05 is one number. So is 1,200. */
const NUMBER =
  /(?<![\p{L}\d]-)-?\d+(?::\d\d)+|-?\d{1,3}(?:,\d{3})+|(?<![\p{L}\d])-\d+|\d+(?:\.\d+)?/gu;
export const CLOCK_WORDS = /\b(time|timer|clock|fps|seconds?|secs?)\b/i;
/** A number in a longer text is part of the instructions. */
const LONGEST_TEXT = 80;
const SAME_PLACE_PT = 80;
const TICK = { longestMs: 1150, slackMs: 120, least: 3 };

/** One number on the screen, through time. */
export interface Counter {
  /** The words that say what it counts, if any. */
  caption: string;
  /** Its place among the numbers of its text. */
  order: number;
  box: Rect;
  lastMs: number;
  values: { ms: number; value: number }[];
}

const hasLetters = (text: string): boolean => /\p{L}/u.test(text);

function valueOf(digits: string): number {
  return digits.split(':').reduce((sum, part) => 60 * sum + Number(part.replaceAll(',', '')), 0);
}

/** The words that stand just left of a bare number, or just above or below it. */
function captionBeside(number: SeenElement, texts: SeenElement[]): string {
  const gap = (text: SeenElement): number => {
    const [across, down] = [
      Math.max(0, text.x - right(number), number.x - right(text)),
      Math.max(0, text.y - bottom(number), number.y - bottom(text)),
    ];
    const isAfter = text.x >= right(number) || text.y >= bottom(number);
    return (across + 2 * down + 1) * (isAfter ? 3 : 1);
  };
  const [nearest] = texts
    .filter(({ label = '' }) => hasLetters(label) && !/\d/.test(label) && label.length < 30)
    .filter((text) => gap(text) < 6 * Math.max(number.height, text.height))
    .sort((a, b) => gap(a) - gap(b));
  return nearest?.label ?? '';
}

/** Finds the numbers in each frame, and knows each again by its caption and its place. */
export class Counters {
  readonly all: Counter[] = [];

  follow({ elements, ms }: Frame): void {
    const texts = elements.filter((each) => each.label !== undefined && isShown(each));
    const free = new Set(this.all);
    for (const text of texts) {
      const { label = '' } = text;
      const matches = label.length > LONGEST_TEXT ? [] : [...label.matchAll(NUMBER)];
      const between = label.split(NUMBER).map((words) => words.trim());
      for (const [order, [digits]] of matches.entries()) {
        const own = [between[order], between[order + 1]].find((words) => hasLetters(words ?? ''));
        const caption = own ?? captionBeside(text, texts);
        const gap = ({ box }: Counter): number =>
          Math.min(distance(centreOf(box), centreOf(text)), distance(box, text));
        const [known] = [...free]
          .filter((each) => each.order === order && gap(each) < SAME_PLACE_PT)
          .filter((each) => each.caption === caption || own === undefined)
          .sort((a, b) => gap(a) - gap(b));
        const counter = known ?? { caption, order, box: text, lastMs: ms, values: [] };
        if (!free.delete(counter)) this.all.push(counter);
        Object.assign(counter, { box: text, lastMs: ms, caption: counter.caption || caption });
        const value = valueOf(digits);
        if (counter.values.at(-1)?.value !== value) counter.values.push({ ms, value });
      }
    }
  }
}

/** It changes by itself, tick after tick. */
export function isClock({ caption, values }: Counter): boolean {
  if (CLOCK_WORDS.test(caption)) return true;
  const gaps = values.slice(2).map(({ ms }, at) => ms - (values[at + 1]?.ms ?? 0));
  return gaps.some((gap, at) => {
    const run = gaps.slice(at, at + TICK.least - 1);
    const isSteady = run.every((other) => Math.abs(other - gap) <= TICK.slackMs);
    return gap <= TICK.longestMs && run.length === TICK.least - 1 && isSteady;
  });
}

/** What tells a counter from the others in another run. */
export function keyOf({ caption, order, box }: Counter): string {
  return [caption, order, Math.round(box.y / 20), Math.round(centreOf(box).x / 150)].join();
}
