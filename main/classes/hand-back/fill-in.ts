import path from 'node:path';
import type { ExportPlan, Warning } from '../../../common/bridge/desk';
import { isWhole } from '../../../common/marks/standing';
import { quote } from '../../../common/text/wording';
import { columnFor, fillGradebook, loadGradebook } from '../../lms';
import type { ClassMarks } from './input';

export interface FilledGradebook {
  about: NonNullable<ExportPlan['gradebook']>;
  /** Absent until there is a column to fill. */
  content?: Buffer;
  warnings: Warning[];
}

/** Only a whole total goes in: one with an open line would put that line on record as a zero. */
export function fillIn(
  chosen: NonNullable<ClassMarks['gradebook']>,
  { entries, standings, rubricName }: ClassMarks,
): FilledGradebook {
  const gradebook = loadGradebook(chosen.file);
  const about = {
    name: path.basename(chosen.file),
    columns: gradebook.columns.map(({ title }) => title),
    filled: 0,
  };
  const column = columnFor(gradebook, { chosen: chosen.column, rubricName });
  if (!column) {
    const text = `The gradebook is not filled in, since no one column is named after the rubric ${quote(rubricName)}. Choose the column in the desk's Export, or give the rubric its name.`;
    return { about, warnings: [{ text, who: [] }] };
  }

  const students = standings.map((standing) => {
    const { key, name, id } = standing.student;
    return {
      key,
      id,
      name,
      ...entries.find((entry) => entry.key === key)?.student,
      total: isWhole(standing) ? standing.total : undefined,
    };
  });
  const outOf = standings[0]?.outOf ?? 0;
  const { bytes, filled, actions } = fillGradebook(gradebook, column, students, outOf);
  const warnings = actions.map(({ text, who }) => ({ text, who: who.map((each) => each.student) }));
  return {
    about: { ...about, column: column.title, filled: filled.length },
    content: bytes,
    warnings,
  };
}
