import type { ExportPlan } from '../../../common/bridge/desk';
import { oneLine } from '../../../common/text/one-line';
import { UsageError } from '../../../common/usage-error';
import { loadGradebook } from '../../lms';
import { sureColumn } from './fill-in';
import { handBack, prepareHandback } from './hand-back';
import type { ClassMarks } from './input';

/**
 * A command cannot ask which column to fill, so this stops it, if need be before any game is played.
 * @throws UsageError
 */
export function checkGradebook({
  gradebook,
  rubricName,
}: Pick<ClassMarks, 'gradebook' | 'rubricName'>): void {
  const column =
    gradebook && sureColumn(loadGradebook(gradebook.file), rubricName, gradebook.column);
  if (typeof column === 'string')
    throw new UsageError(`${oneLine(column)} Name the one to fill in with --column.`);
}

/** Each is a line, and the lines to indent under it. */
function outcomeOf(
  { gradebook, files, warnings, proposed }: ExportPlan,
  marks: ClassMarks,
): string[][] {
  const uploads = files.filter(({ next }) => next);
  const column = gradebook && [
    `The gradebook's column is "${gradebook.column ?? ''}". ${gradebook.scaling ?? ''}`,
    ...gradebook.rows.map(({ name, total, value = 'left out' }) => `${name}: ${total} → ${value}`),
  ];
  return [
    ...(column ? [column] : []),
    ...warnings.map(({ text, who }) => [
      text,
      ...who.map(({ name, detail }) => (detail ? `${name} (${detail})` : name)),
    ]),
    ...(proposed > 0 && !marks.acceptProposals
      ? [
          [
            'Confirm the proposals at the desk, or add --accept-proposals to hand them back as they are.',
          ],
        ]
      : []),
    ...uploads.map(({ next = '' }) => [next]),
  ];
}

/** Exports for a command, and prints what came of it. @throws UsageError */
export async function exportAndPrint(marks: ClassMarks, dir: string): Promise<void> {
  checkGradebook(marks);
  for (const [text = '', ...details] of outcomeOf(
    await handBack(prepareHandback(marks, dir)),
    marks,
  )) {
    console.error(`lilypad: ${oneLine(text).trim()}`);
    for (const detail of details) console.error(`  ${oneLine(detail)}`);
  }
}
