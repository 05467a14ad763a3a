import { plainText } from '../../../common/text/plain-text';
import { numberIn, type Column } from './layouts';
import { matchStudents, type Enrolled, type Matching } from './match';
import type { Gradebook, GradebookRow } from './read';
import type { Cell } from './sheet';

export interface Marked extends Enrolled {
  /** Without one, the student's cell stays as it is. */
  total?: number;
}

export interface Filled<Each extends Marked> extends Matching<Each> {
  /** The gradebook, with nothing changed but the cells of `filled`. */
  bytes: Buffer;
  filled: Each[];
  /** Those of `filled` who had a different mark already. */
  replaced: { student: Each; was: string }[];
  /** Those who are excused or locked in the gradebook, whose cells stay as they are. */
  locked: Each[];
}

/**
 * The only column for points, or else the only one that is named after one of `names`, such as
 * the rubric's. If there is none, the grader has to choose.
 */
export function columnFor({ columns }: Gradebook, names: readonly string[]): Column | undefined {
  if (columns.length === 1) return columns[0];
  const words = (text: string): string =>
    ` ${plainText(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const bare = (title: string): string =>
    title.replace(/^Assignment: | \((\d+|Real)\)$| Points Grade.*/gi, '');
  for (const name of names.map(words).filter((each) => each.trim())) {
    const same = columns.filter(({ title }) => [title, bare(title)].map(words).includes(name));
    const fitting =
      same.length > 0 ? same : columns.filter(({ title }) => words(title).includes(name));
    if (fitting.length === 1) return fitting[0];
  }
  return undefined;
}

export function fillGradebook<Each extends Marked>(
  gradebook: Gradebook,
  column: Column,
  students: readonly Each[],
): Filled<Each> {
  const matching = matchStudents(gradebook, students);
  const result = { filled: [], replaced: [], locked: [] } as Pick<
    Filled<Each>,
    'filled' | 'replaced' | 'locked'
  >;
  const edits: Cell[] = [];
  for (const { student, row } of matching.matched) {
    if (student.total === undefined) continue;
    const was = row.cells[column.index]?.value ?? '';
    if (row.isLocked || /^(ex|excused|exempt|n\/a)$/i.test(was)) {
      result.locked.push(student);
      continue;
    }
    result.filled.push(student);
    const total = Number(student.total.toFixed(2));
    if (numberIn(was) === total) continue;
    // Moodle exports a dash for no mark.
    if (!/^-?$/.test(was)) result.replaced.push({ student, was });
    edits.push(editFor(gradebook, row, column, total));
  }

  const pieces: string[] = [];
  let copied = 0;
  for (const { value, start, end } of edits.sort((a, b) => a.start - b.start)) {
    pieces.push(gradebook.text.slice(copied, start), value);
    copied = end;
  }
  const bytes = gradebook.encode(pieces.join('') + gradebook.text.slice(copied));
  return { ...matching, ...result, bytes };
}

function editFor(
  gradebook: Gradebook,
  { cells }: GradebookRow,
  { index }: Column,
  total: number,
): Cell {
  const { text, delimiter, decimalMark } = gradebook;
  const mark = String(total).replace('.', decimalMark);
  const cell = cells[index];
  const isQuoted = mark.includes(delimiter) || (cell && text[cell.start] === '"');
  const value = isQuoted ? `"${mark}"` : mark;
  if (cell) return { ...cell, value };
  // A spreadsheet may leave out the empty cells at the end of a row.
  const end = cells.at(-1)?.end ?? 0;
  return { start: end, end, value: delimiter.repeat(index + 1 - cells.length) + value };
}
