import { editsFor } from '../../../common/marks/lines';
import { patchOf } from '../../../common/marks/decisions';
import type { Adjustment, StudentMarks } from '../../../common/marks/marks';
import type { LineStanding } from '../../../common/marks/standing';
import type { RubricLine } from '../../../common/rubric';
import { count } from '../../../common/text/wording';
import { current, currentLine, everyone, type Command, type Desk } from './desk';
import { record } from './history';
import { goOn, goTo, stepRow } from './moving';

/** Decides each of `lines` for which `shareOf` has an answer. */
function decideEach(
  desk: Desk,
  lines: LineStanding[],
  shareOf: (line: LineStanding) => number | undefined,
): Desk {
  const { key: student, work, isAbsent } = current(desk).student;
  if (isAbsent) return { ...desk, said: 'There is no submission to mark.' };
  const decided = lines.flatMap((standing) => {
    const { state, marks } = standing;
    const share = shareOf(standing);
    const earlier = state === 'earlier' ? marks.share : marks.earlier;
    if (share === undefined || (state === 'confirmed' && share === marks.share)) return [];
    return [{ student, line: marks.id, set: { share, work, earlier } }];
  });
  const label = decided.length === 1 ? 'a mark' : count(decided.length, 'mark');
  return record(desk, label, decided);
}

export const give =
  (share: number): Command =>
  (desk) =>
    decideEach(desk, [currentLine(desk)], () => share);

export const giveAndMoveOn =
  (share: number): Command =>
  (desk) =>
    stepRow(1)(give(share)(desk));

export const giveOpenLines =
  (share: number): Command =>
  (desk) =>
    decideEach(desk, current(desk).lines, ({ state }) => (state === 'open' ? share : undefined));

export const keepEarlierMarks: Command = (desk) =>
  decideEach(desk, current(desk).lines, ({ state, share }) =>
    state === 'earlier' ? share : undefined,
  );

/** What needs no thought: a proposal that contradicts nothing that the grader has said. */
export function plainShare({ state, share, proposed }: LineStanding): number | undefined {
  return state === 'proposed' || (state === 'earlier' && share === proposed) ? share : undefined;
}

export const acceptLine: Command = (desk) => {
  const { proposed } = currentLine(desk);
  if (proposed === undefined) return { ...desk, said: 'Nothing is proposed here. Press Y or N.' };
  return giveAndMoveOn(proposed)(desk);
};

/** Accepts what is in view, and goes to the next thing that needs the grader. */
export const acceptAndGoOn: Command = (desk) => {
  const inView = (at: Desk): LineStanding[] =>
    at.place.across ? [currentLine(at)] : current(at).lines;
  // The other panes show no proposals, and none may be accepted unseen.
  if (desk.pane !== 'rubric' && inView(desk).some((line) => plainShare(line) !== undefined))
    return { ...desk, pane: 'rubric' };
  if (current(desk).student.isAbsent) return goOn(desk);
  const accepted = decideEach(desk, inView(desk), plainShare);
  const left = inView(accepted).filter(({ state }) => state !== 'confirmed');
  const [first] = left;
  if (!first) return goOn(accepted);
  const said = `${count(left.length, 'line')} left for you: Y is met, N is not met, or type the points.`;
  return { ...goTo(accepted, { line: first.line.id }), said };
};

export const reopenLine: Command = (desk) => {
  const { marks } = currentLine(desk);
  if (marks.share === undefined) return desk;
  const where = { student: desk.place.key, line: marks.id };
  return record(desk, 'clearing a mark', [{ ...where, clear: ['share', 'work'] }]);
};

export const settleAbsence =
  (absence: StudentMarks['absence']): Command =>
  (desk) =>
    record(desk, 'a missing submission', [{ student: desk.place.key, ...patchOf({ absence }) }]);

export const chooseAttempt =
  (id: string): Command =>
  (desk) => {
    const { key: student, attempts = [] } = current(desk).student;
    const attempt = id === attempts[0]?.id ? undefined : id;
    return record(desk, 'the attempt that counts', [{ student, ...patchOf({ attempt }) }]);
  };

export const adjust =
  (adjustment: Adjustment | undefined, whom: 'this' | 'late'): Command =>
  (desk) => {
    const chosen =
      whom === 'this' ? [current(desk)] : everyone(desk).filter(({ student }) => student.late);
    const changes = chosen.map(({ marks }) => ({ student: marks.key, ...patchOf({ adjustment }) }));
    const adjusted = record(desk, 'a penalty or bonus', changes);
    const said = whom === 'late' ? `Set for ${count(chosen.length, 'late student')}.` : undefined;
    return { ...adjusted, editing: undefined, said };
  };

export const editRubric =
  (lines: RubricLine[]): Command =>
  (desk) => {
    const edits = editsFor(desk.rubric.lines, lines);
    const line = (lines.find(({ id }) => id === desk.place.line) ?? lines[0])?.id;
    const edited = record(desk, 'the rubric', [{ edits }]);
    return { ...goTo(edited, { line }), sheet: undefined, said: 'Every total is up to date.' };
  };
