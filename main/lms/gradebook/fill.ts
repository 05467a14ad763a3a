import { actionsFor, type Action, type ActionKind, type Concern } from './actions';
import { numberIn, tidy, type Column } from './layout';
import { lacksNames, matchStudents, type Enrolled, type Matching } from './match';
import type { Gradebook } from './read';
import { isIdentity, type GradebookRow } from './rows';
import { writeSheet } from './sheet';

const EXCUSED = /^(ex|excused|exempt|n\/a)$/i;
/** Moodle exports a dash for no mark, and Blackboard the state of the attempt. */
const NO_MARK = /^(-|needs (grading|marking).*|in progress.*)?$/i;

/** A student with no total who is not excused is left out, and needs no action. */
export interface Marked extends Enrolled {
  /** In the rubric's points. */
  total?: number;
  excused?: boolean;
  /** Plain text. It goes with the mark, where the gradebook has a column for it. */
  comment?: string;
}

/** A row of the copy. */
export interface Written<Each> {
  student: Each;
  row: GradebookRow;
  /** As the cell has it, such as "90", "12,25" or "EX". */
  value: string;
  /** The total, scaled to the column. An excused student has none. */
  points?: number;
}

export interface Filled<Each extends Marked> extends Matching<Each> {
  /** The file to import: who each student is, the one assignment, and the rows of `filled`. */
  bytes: Buffer;
  /** A group is here once for each member. */
  filled: Written<Each>[];
  actions: Action<Each>[];
}

/** @param outOf The rubric's points, from which totals are scaled to the column's maximum. */
export function fillGradebook<Each extends Marked>(
  gradebook: Gradebook,
  column: Column,
  marks: readonly Each[],
  outOf: number,
): Filled<Each> {
  const { layout, decimalMark } = gradebook;
  const matching = matchStudents(gradebook, marks);
  const concerns = concernsOf(gradebook, matching);
  const filled: Written<Each>[] = [];
  // A column for extra credit is out of 0.
  const maximum = column.outOf === 0 ? undefined : column.outOf;
  const scale = maximum && outOf ? maximum / outOf : 1;

  const fillRow = (student: Each, row: GradebookRow, member?: string): void => {
    const report = (kind: ActionKind, what?: string): void => {
      const detail = [member, what].filter(Boolean).join(': ');
      concerns.push({ kind, student, detail: detail === '' ? undefined : detail });
    };
    const was = row.cells[column.index] ?? '';
    const points = student.excused ? undefined : toHundredths((student.total ?? 0) * scale);
    const value = points === undefined ? layout.excused : String(points).replace('.', decimalMark);
    const isAbove = points !== undefined && points > (maximum ?? Infinity);
    const share = maximum ? `${points ?? 0} / ${maximum}` : value;

    if (student.excused && EXCUSED.test(was)) return;
    if (value === undefined) report('excused');
    else if (row.isLocked || EXCUSED.test(was)) report('locked');
    else if (layout.isScale) report('scale', `${student.total ?? 0} / ${outOf}`);
    else if (layout.aboveMaximum === 'skipped' && (isAbove || (points ?? 0) < 0)) {
      report('skipped', share);
    } else {
      filled.push({ student, row, value, points });
      if (!maximum && points !== undefined) concerns.push({ kind: 'no-maximum' });
      if (isAbove && layout.aboveMaximum === 'capped') report('capped', share);
      if (!NO_MARK.test(was) && (numberIn(was) ?? was) !== points) report('replaced', `was ${was}`);
      const comment = row.cells[layout.comments ?? -1];
      if (student.comment && comment && comment !== asHtml(student.comment)) {
        report('comment-replaced');
      }
    }
  };
  for (const { student, rows } of matching.matched.filter((each) => hasMark(each.student))) {
    for (const row of rows) fillRow(student, row, rows.length > 1 ? row.name : undefined);
  }
  const bytes = copyOf(gradebook, column, filled);
  return { ...matching, bytes, filled, actions: actionsFor(gradebook.lms, concerns) };
}

function hasMark({ total, excused }: Marked): boolean {
  return total !== undefined || excused === true;
}

/** Half rounds up, though 1.005 × 100 is just under 100.5 in binary. */
function toHundredths(points: number): number {
  return Math.round(Number((points * 100).toPrecision(12))) / 100;
}

/** Those whose mark has no row to go in, or not every row. */
function concernsOf<Each extends Marked>(
  gradebook: Gradebook,
  { matched, unmatched, ambiguous, partGroups }: Matching<Each>,
): Concern<Each>[] {
  const notFound = lacksNames(gradebook) ? 'no-names' : 'unmatched';
  const concerns: (Concern<Each> & { student: Each })[] = [
    ...unmatched.map(
      (student) => ({ student, kind: student.anonymous ? 'anonymous' : notFound }) as const,
    ),
    ...ambiguous.map(({ student }) => ({ student, kind: 'ambiguous' }) as const),
    ...matched
      .filter(({ student }) => partGroups.includes(student))
      .map(({ student, rows }) => ({
        student,
        kind: 'part-group' as const,
        detail: rows.map(({ name }) => name).join('; '),
      })),
  ];
  return concerns.filter(({ student }) => hasMark(student));
}

/** An import posts every cell that differs from the live gradebook, so it gets no others. */
function copyOf(
  { titles, layout, form }: Gradebook,
  column: Column,
  filled: Written<Marked>[],
): Buffer {
  const comments = filled.some(({ student }) => student.comment) ? layout.comments : undefined;
  const kept = [...titles.map(tidy).entries()]
    .filter(
      ([index, heading]) =>
        [column.index, comments].includes(index) ||
        isIdentity(heading) ||
        layout.required?.test(heading),
    )
    .map(([index]) => index);
  const rows = filled
    .toSorted((a, b) => a.row.number - b.row.number)
    .map(({ student, row, value }) => {
      const cells = [...row.cells];
      cells[column.index] = value;
      if (comments !== undefined && student.comment) cells[comments] = asHtml(student.comment);
      return cells;
    });
  const sheet = [titles, ...(layout.headerRows ?? []), ...rows];
  return writeSheet(
    sheet.map((cells) => kept.map((index) => cells[index] ?? '')),
    form,
  );
}

function asHtml(comment: string): string {
  const text = comment.trim().replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<p>${text.replace(/\r?\n/g, '<br>')}</p>`;
}
