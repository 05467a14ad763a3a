import { patchOf } from '../../../common/marks/decisions';
import { marksOf, type Place } from '../../../common/marks/marks';
import { currentLine, type Command, type Desk } from './desk';
import { record } from './history';
import { searchable } from './names';

const MOST_OFFERED = 5;

export type About = 'comment' | 'overall';

export const comment =
  (about: About, typed: string): Command =>
  (desk) => {
    const change = {
      student: desk.place.key,
      ...(about === 'comment' && { line: currentLine(desk).line.id }),
      ...patchOf({ comment: typed === '' ? undefined : typed }),
    };
    return record(desk, 'a comment', [change], { typing: true });
  };

/** What other students were told that has the typed words: about the same line first, then by use. */
export function reusable(
  desk: Desk,
  about: About,
  typed: string,
): { text: string; uses: number }[] {
  const wanted = about === 'overall' ? undefined : desk.place.line;
  const found = new Map<string, { text: string; uses: number; here: number }>();
  for (const { key, lines, comment } of desk.marks.students) {
    if (key === desk.place.key) continue;
    for (const said of [{ id: undefined, comment }, ...lines]) {
      const text = said.comment?.trim();
      if (!text) continue;
      const { uses = 0, here = 0 } = found.get(text) ?? {};
      found.set(text, { text, uses: uses + 1, here: here + Number(said.id === wanted) });
    }
  }
  const words = searchable(typed).split(' ').filter(Boolean);
  return [...found.values()]
    .filter(({ text }) => text !== typed && words.every((word) => searchable(text).includes(word)))
    .sort((a, b) => b.here - a.here || b.uses - a.uses)
    .slice(0, MOST_OFFERED)
    .map(({ text, uses }) => ({ text, uses }));
}

/** It names its place, since the grader may have moved on while the picture was being taken. */
export const changePictures =
  ({ key, line }: Pick<Place, 'key' | 'line'>, change: (pictures: string[]) => string[]): Command =>
  (desk) => {
    const marks = marksOf(desk.marks, key)?.lines.find(({ id }) => id === line);
    const pictures = [...new Set(change(marks?.pictures ?? []))];
    const there = { ...desk, place: { ...desk.place, key, line } };
    const changed = record(there, 'a picture', [{ student: key, line, set: { pictures } }]);
    return { ...changed, place: desk.place };
  };
