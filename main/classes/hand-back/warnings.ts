import type { Warning } from '../../../common/bridge/desk';
import type { LineState, Standing } from '../../../common/marks/standing';
import { count } from '../../../common/text/wording';

/** "1 student has", "2 students have" */
const have = ({ length }: unknown[]): string =>
  `${count(length, 'student')} ${length === 1 ? 'has' : 'have'}`;

/** What is unfinished in marks that are about to be handed back. */
export function warningsOf(standings: readonly Standing[]): Warning[] {
  const whoHas = (wanted: LineState): Warning['who'] =>
    standings
      .filter(({ lines }) => lines.some(({ state }) => state === wanted))
      .map(({ student: { key, name } }) => ({ key, name }));
  const openLines = standings.flatMap(({ lines }) => lines.filter(({ state }) => state === 'open'));
  const [open, resubmitted, proposed] = [whoHas('open'), whoHas('earlier'), whoHas('proposed')];
  return [
    {
      text: `${have(open)} ${count(openLines.length, 'line')} still open. Those are left empty, and so is a gradebook's cell for their total.`,
      who: open,
    },
    {
      text: `${have(resubmitted)} resubmitted. The earlier marks are in marks.csv, but go into no gradebook.`,
      who: resubmitted,
    },
    {
      text: `${have(proposed)} proposed marks that you have not confirmed. They count as proposed.`,
      who: proposed,
    },
  ].filter(({ who }) => who.length > 0);
}
