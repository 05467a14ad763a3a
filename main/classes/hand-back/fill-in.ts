import path from 'node:path';
import type { GradebookPlan, Warning } from '../../../common/bridge/desk';
import type { Standing } from '../../../common/marks/standing';
import { quote } from '../../../common/text/wording';
import { UsageError } from '../../../common/usage-error';
import {
  columnFor,
  fillGradebook,
  loadGradebook,
  type ActionKind,
  type Column,
  type Filled,
  type Gradebook,
  type Lms,
  type Marked,
} from '../../lms';
import { feedbackText } from './feedback-text';
import type { ClassMarks } from './input';
import { isFinal, whoIs } from './students';

/** Beside a student's mark in the preview. The warning says the rest. */
const NOTES: Partial<Record<ActionKind, string>> = {
  capped: 'May be lowered to the maximum',
  skipped: 'Above the maximum, so left out',
  locked: 'Excused or locked, so left out',
  unmatched: 'Not in the gradebook',
  replaced: 'Replaces a different mark',
};

export interface FilledGradebook {
  lms: Lms;
  about: GradebookPlan;
  /** Absent until there is a column to fill. */
  copy?: { content: Buffer; column: string; rows: number };
  warnings: Warning[];
}

interface Row extends Marked {
  standing: Standing;
}

/** The column to fill, or else a sentence that says why none is certain. */
export function sureColumn(
  gradebook: Gradebook,
  rubricName: string,
  chosen?: string,
): Column | string {
  const titles = gradebook.columns.map(({ title }) => `"${title}"`).join(', ');
  try {
    return (
      columnFor(gradebook, { chosen, rubricName }) ??
      `No one column of the gradebook has the name of the rubric, ${quote(rubricName)}. Its columns are: ${titles}.`
    );
  } catch (error: unknown) {
    if (error instanceof UsageError) return error.message;
    throw error;
  }
}

/** Those without a final total are given too, so that nobody else is matched to their rows. */
function rowsOf(marks: ClassMarks): Row[] {
  const entries = new Map(marks.entries.map((entry) => [entry.key, entry]));
  return marks.standings.map((standing) => {
    const { student, state, total } = standing;
    const mark = isFinal(standing, marks) && { total, comment: feedbackText(standing) };
    const known = entries.get(student.key)?.student;
    return { ...student, ...known, ...mark, excused: state === 'excused', standing };
  });
}

function previewOf(
  rows: Row[],
  { filled, actions }: Filled<Row>,
  column: Column,
): GradebookPlan['rows'] {
  return rows
    .filter(({ total, excused }) => total !== undefined || excused)
    .map((row) => {
      const written = filled.find(({ student }) => student === row);
      const action = actions.find(({ who }) => who.some(({ student }) => student === row));
      const { points, value } = written ?? {};
      return {
        ...whoIs(row.standing),
        total: row.excused ? 'Excused' : `${row.total ?? 0} / ${row.standing.outOf}`,
        value: points !== undefined && column.outOf ? `${points} / ${column.outOf}` : value,
        note: action && (NOTES[action.kind] ?? (written ? 'See below' : 'Enter it by hand')),
      };
    });
}

/** @throws UsageError if the gradebook cannot be read. */
export function fillIn(
  chosen: NonNullable<ClassMarks['gradebook']>,
  marks: ClassMarks,
): FilledGradebook {
  const gradebook = loadGradebook(chosen.file);
  const { lms, columns } = gradebook;
  const about = { name: path.basename(chosen.file), columns: columns.map(({ title }) => title) };
  const column = sureColumn(gradebook, marks.rubricName, chosen.column);
  if (typeof column === 'string') {
    const text = 'The gradebook is not filled in until you choose the column for this assignment.';
    return { lms, about: { ...about, rows: [] }, warnings: [{ text, who: [] }] };
  }

  const rows = rowsOf(marks);
  const outOf = marks.standings[0]?.outOf ?? 0;
  const result = fillGradebook(gradebook, column, rows, outOf);
  const scaling =
    column.outOf && outOf && column.outOf !== outOf
      ? `Totals are scaled from ${outOf} to ${column.outOf} points.`
      : undefined;
  return {
    lms,
    about: { ...about, column: column.title, scaling, rows: previewOf(rows, result, column) },
    copy: { content: result.bytes, column: column.title, rows: result.filled.length },
    warnings: result.actions.map(({ text, who }) => ({
      text,
      who: who.map(({ student, detail }) => ({ ...whoIs(student.standing), detail })),
    })),
  };
}
