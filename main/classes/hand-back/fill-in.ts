import path from 'node:path';
import type { ExportPlan, Warning } from '../../../common/bridge/desk';
import { isWhole } from '../../../common/marks/standing';
import { quote } from '../../../common/text/wording';
import { columnFor, fillGradebook, loadGradebook } from '../gradebook';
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
  { entries, standings, rubricName, className }: ClassMarks,
): FilledGradebook {
  const gradebook = loadGradebook(chosen.file);
  const about = {
    name: path.basename(chosen.file),
    columns: gradebook.columns.map(({ title }) => title),
    filled: 0,
  };
  const column =
    gradebook.columns.find(({ title }) => title === chosen.column) ??
    columnFor(gradebook, [rubricName, className]);
  if (!column) {
    const text = `The gradebook is not filled in, since no one column is named after the rubric ${quote(rubricName)}. Choose the column in the desk's Export, or give the rubric its name.`;
    return { about, warnings: [{ text, who: [] }] };
  }

  const students = standings.map((standing) => {
    const { key, name, id } = standing.student;
    return {
      key,
      id,
      name: entries.find((entry) => entry.key === key)?.student?.name ?? name,
      total: isWhole(standing) ? standing.total : undefined,
    };
  });
  const { bytes, filled, unmatched, ambiguous, locked, replaced, absent } = fillGradebook(
    gradebook,
    column,
    students,
  );
  const warnings: Warning[] = [
    { text: 'Not found in the gradebook, so enter these by hand.', who: unmatched },
    {
      text: 'These could be more than one row of the gradebook, or share one, so enter them by hand.',
      who: ambiguous.map(({ student }) => student),
    },
    { text: 'Excused or locked in the gradebook, and left as they are.', who: locked },
    {
      text: 'The gradebook had a different mark for these, which the copy replaces.',
      who: replaced.map(({ student }) => student),
    },
    {
      text: 'In the gradebook but not in the download, and left as they are.',
      who: absent.map(({ name, number }) => ({ name: name || `Row ${number}` })),
    },
  ].filter(({ who }) => who.length > 0);
  const outOf = standings[0]?.outOf;
  if (column.outOf !== undefined && column.outOf !== outOf)
    warnings.unshift({
      text: `The gradebook's column is out of ${column.outOf}, and the rubric out of ${outOf ?? 0}. Totals go in as they are.`,
      who: [],
    });
  return {
    about: { ...about, column: column.title, filled: filled.length },
    content: bytes,
    warnings,
  };
}
