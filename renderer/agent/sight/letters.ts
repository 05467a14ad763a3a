import type { Rect } from '../../../common/inspection';
import { centreOf, right } from '../../../common/rects';

/** Distances between two letters of one text, in font sizes. */
const EM = { same: 0.2, tight: 0.3, space: 0.18, widest: 2.2, wave: 0.7, line: 2.5 };
const ONE_LETTER = /^[\p{L}\p{N}\p{P}]\p{M}*$/u;

export interface Letter extends Rect {
  text: string;
  fontSize: number;
}

/**
 * Makes one text of each title that is drawn letter by letter.
 * @param textOf Undefined for anything but words, which ends a title.
 * @param join Makes the item that takes the letters' place.
 */
export function joinLetters<Item extends Rect & { fontSize?: number }>(
  items: Item[],
  textOf: (item: Item) => string | undefined,
  join: (letters: [Item, ...Item[]], text: string) => Item,
): Item[] {
  const letters = items.map((item): Letter | undefined => {
    const text = textOf(item);
    if (text === undefined || !ONE_LETTER.test(text)) return undefined;
    return { ...item, text, fontSize: item.fontSize || item.height };
  });
  const joined: Item[] = [];
  for (let index = 0; index < items.length;) {
    const rows: Letter[][] = [];
    let end = index;
    for (;;) {
      const { row, next } = rowFrom(letters, end);
      if (!isWord(row) || !isUnder(row, rows.at(-1))) break;
      rows.push(row);
      end = next;
    }
    const taken = items.slice(index, (index = Math.max(end, index + 1))) as [Item];
    joined.push(rows.length > 0 ? join(taken, rows.map(read).join(' ')) : taken[0]);
  }
  return joined;
}

function rowFrom(letters: (Letter | undefined)[], start: number): { row: Letter[]; next: number } {
  const row: Letter[] = [];
  let next = start;
  for (let letter = letters[next]; letter; letter = letters[++next]) {
    const last = row.at(-1);
    if (last) {
      const size = Math.max(last.fontSize, letter.fontSize);
      const [here, there] = [centreOf(letter), centreOf(last)];
      const [across, down] = [(here.x - there.x) / size, Math.abs(here.y - there.y) / size];
      // A letter is often drawn twice, for an outline or a shadow.
      if (letter.text === last.text && Math.hypot(across, down) < EM.same) continue;
      if (across <= 0 || down > EM.wave || gapBetween(last, letter) > EM.widest * size) break;
    }
    row.push(letter);
  }
  return { row, next };
}

const gapBetween = (left: Letter, next: Letter): number => next.x - right(left);

function betweenEach(row: Letter[], measure: (left: Letter, next: Letter) => number): number[] {
  return row.slice(1).map((letter, index) => measure(row[index] ?? letter, letter));
}

/** Digits that stand apart, as the two scores in Pong do, are numbers of their own. */
function isWord(row: Letter[]): boolean {
  if (row.length < 2) return false;
  const gaps = betweenEach(row, (left, next) => gapBetween(left, next) / next.fontSize);
  const letters = row.filter(({ text }) => /\p{L}/u.test(text));
  return letters.length > 2 ? Math.min(...gaps) < 1 : Math.max(...gaps) < EM.tight;
}

function isUnder([first]: Letter[], above: Letter[] | undefined): boolean {
  const last = above?.at(-1);
  if (!first || !last) return true;
  const down = (first.y - last.y) / last.fontSize;
  const isAlike = Math.abs(first.fontSize - last.fontSize) < 0.1 * last.fontSize;
  return isAlike && down > 0 && down < EM.line && first.x < right(last);
}

/** Letters are set either at even steps, where a space is a step left out, or each by its width. */
function read(row: Letter[]): string {
  const evenSteps = [
    betweenEach(row, (left, next) => centreOf(next).x - centreOf(left).x),
    betweenEach(row, (left, next) => next.x - left.x),
  ]
    .map((steps) => steps.map((step) => step / median(steps)))
    .find((steps) => steps.every((step) => step > 0.5 && Math.abs(step - Math.round(step)) < 0.12));
  const gaps = betweenEach(row, (left, next) => gapBetween(left, next) / next.fontSize);
  const usualGap = median(gaps);
  const spaces =
    evenSteps?.map((step) => step > 1.5) ?? gaps.map((gap) => gap > usualGap + EM.space);
  return row.map(({ text }, index) => (spaces[index - 1] ? ` ${text}` : text)).join('');
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}
