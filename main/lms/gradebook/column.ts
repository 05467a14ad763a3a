import { oneLine } from '../../../common/text/one-line';
import { plainText } from '../../../common/text/plain-text';
import { quote } from '../../../common/text/wording';
import { UsageError } from '../../../common/usage-error';
import type { Column } from './layout';
import type { Gradebook } from './read';

/**
 * The column that the grader chose, or else the only one that has the rubric's very name. If there
 * is none, the grader has to choose.
 * @throws UsageError if what was chosen is no column, or several.
 */
export function columnFor(
  { columns, layout }: Gradebook,
  { chosen, rubricName }: { chosen?: string; rubricName?: string },
): Column | undefined {
  const called = (text: string, field: 'title' | 'name'): Column[] =>
    columns.filter((column) => plainText(column[field]) === plainText(text));
  if (chosen === undefined) {
    const named = layout.isOneAssignment ? columns : called(rubricName ?? '', 'name');
    return named.length === 1 ? named[0] : undefined;
  }

  const exact = columns.filter(({ title }) => title === chosen);
  const fitting = [exact, called(chosen, 'title'), called(chosen, 'name')].find(
    ({ length }) => length > 0,
  );
  if (fitting?.length === 1) return fitting[0];
  const titles = (fitting ?? columns).map(({ title }) => `"${oneLine(title)}"`).join(', ');
  throw new UsageError(
    fitting
      ? `The gradebook has several columns called ${quote(chosen)}. Choose one by its full title: ${titles}.`
      : `The gradebook has no column called ${quote(chosen)}. Its columns are: ${titles}.`,
  );
}
