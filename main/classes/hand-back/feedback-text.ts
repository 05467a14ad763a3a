import type { Standing } from '../../../common/marks/standing';
import { signed } from '../../../common/marks/typed';

/** The marks and the grader's comments as plain text, for a gradebook's comments column. */
export function feedbackText({ student, lines, marks, adjusted, total, outOf }: Standing): string {
  const { comment, adjustment } = marks;
  const sentences = (...parts: (string | undefined)[]): string => parts.join(' ').trim();
  if (student.isAbsent) return sentences('Nothing was handed in.', comment?.trim());
  return [
    comment?.trim(),
    ...lines.map(({ line, points = 0, marks: own }) =>
      sentences(`${line.title}: ${points} / ${line.points}.`, own.comment?.trim()),
    ),
    adjustment &&
      sentences(`${adjusted < 0 ? 'Penalty' : 'Bonus'}: ${signed(adjusted)}.`, adjustment.reason),
    `Total: ${total ?? 0} / ${outOf}`,
  ]
    .filter(Boolean)
    .join('\n');
}
