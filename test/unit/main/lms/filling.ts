import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { columnFor, fillGradebook, readGradebook } from '../../../../main/lms';
import { readClass } from '../../../../main/submissions/class/read-class';
import { zipOf } from '../../../support/zip';
import { folderWith, type Files } from '../submissions/scratch';

export const page = (word = 'game') => `<script>${word}</script>`;
export const game = (word?: string) => zipOf({ 'index.html': page(word) });
export const canvas = (id, name, total?) => ({ key: `canvas:${id}`, id, name, total });
export const named = (name, id?) => ({ key: name, name, id });

/** The entries of a zipped download. A file that is only named holds a game. */
export async function entriesOf(files: Files | string[]) {
  const all = Array.isArray(files) ? Object.fromEntries(files.map((at) => [at, game()])) : files;
  return (await readClass([join(folderWith({ 'a.zip': zipOf(all) }), 'a.zip')])).entries;
}

/** A download's students, with these totals in the order of the class. */
export async function marksOf(files: Files | string[], ...totals: number[]) {
  const entries = await entriesOf(files);
  return entries.map(({ key, student }, n) => ({ key, ...student, total: totals[n] }));
}

/** A file of an attempt, or else its page. */
export async function textIn(attempt, file?: string) {
  const submission = await attempt.open();
  const text = readFileSync(join(submission.root, file ?? submission.pages[0]), 'utf8');
  submission.dispose();
  return text;
}

/** Fills the column "Frogger". `todo` has the names under each kind of action. */
export function fill(content: string | Buffer, marks, outOf = 15) {
  const gradebook = readGradebook(Buffer.from(content));
  const column = columnFor(gradebook, { rubricName: 'Frogger' });
  const result = fillGradebook(gradebook, column, marks, outOf);
  const todo = result.actions.map(({ kind, who }) => [
    kind,
    who.map(({ student, detail }) => [student.name, detail].filter(Boolean).join(': ')),
  ]);
  return {
    ...result,
    rows: result.bytes.toString().trimEnd().split('\r\n'),
    todo: Object.fromEntries(todo),
    absent: result.absent.map(({ name }) => name),
  };
}
