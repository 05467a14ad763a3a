import type { Finding } from '../findings';
import type { LineResult, RubricLine } from '../rubric';
import type { Student } from '../students';
import type { Adjustment, LineMarks, StudentMarks } from './marks';

/** What the check found in one submission. */
export interface Checked {
  ran: boolean;
  /** For a game that did not run: what the student can do about it. */
  note?: string;
  findings: Finding[];
  lines: LineResult[];
}

export interface ClassStudent extends Student {
  /** The same in every download of the class. */
  key: string;
  /** The fingerprint of what they handed in. */
  work: string;
  /** They are in the gradebook, but have handed in nothing. */
  isAbsent?: boolean;
  /** From the gradebook, where the download runs the name together. */
  fullName?: string;
  attempts?: { id: string; label: string; counts: boolean }[];
  checked?: Checked;
}

/** `earlier` is a decision on a submission that has since been replaced. */
export type LineState = 'open' | 'proposed' | 'confirmed' | 'earlier';

export interface LineStanding {
  line: RubricLine;
  state: LineState;
  /** Both are absent while the line is open. */
  share?: number;
  points?: number;
  result?: LineResult;
  /** The share that the check proposes. */
  proposed?: number;
  marks: LineMarks;
}

/** The first that applies. An `absent` student has no submission, and has not been given zero. */
export type StudentState = 'excused' | 'absent' | 'resubmitted' | 'open' | 'proposed' | 'marked';

export interface Standing {
  student: ClassStudent;
  state: StudentState;
  lines: LineStanding[];
  marks: StudentMarks;
  /** The penalty or bonus, in points. */
  adjusted: number;
  /** Of the lines that have a mark. Absent if none has. */
  total?: number;
  outOf: number;
}

const PROPOSED_SHARES = { met: 1, 'not-met': 0, undecided: undefined };

export function rounded(points: number): number {
  return Math.round(points * 100 + 1e-9) / 100;
}

export function pointsOf(lines: readonly { points?: number }[]): number {
  return rounded(lines.reduce((sum, { points = 0 }) => sum + points, 0));
}

function lineStanding(line: RubricLine, student: ClassStudent, own: StudentMarks): LineStanding {
  const marks = own.lines.find(({ id }) => id === line.id) ?? { id: line.id };
  const result = student.checked?.lines.find(({ id }) => id === line.id);
  const proposed = result && PROPOSED_SHARES[result.verdict];
  const share = marks.share ?? proposed;
  if (share === undefined) return { line, state: 'open', result, marks };
  const decided = marks.work === student.work ? 'confirmed' : 'earlier';
  const state = marks.share === undefined ? 'proposed' : decided;
  // Full marks are not rounded, or lines worth 3.335 and 6.665 would add up to 10.01.
  const points = share === 1 ? line.points : Math.min(line.points, rounded(share * line.points));
  return { line, state, share, points, result, proposed, marks };
}

function pointsFor(adjustment: Adjustment | undefined, outOf: number): number {
  if (!adjustment) return 0;
  const { amount, unit } = adjustment;
  return rounded(unit === 'percent' ? (amount * outOf) / 100 : amount);
}

function absentStanding(
  student: ClassStudent,
  rubric: readonly RubricLine[],
  marks: StudentMarks,
): Standing {
  const isZero = marks.absence === 'zero';
  const lines = rubric.map((line): LineStanding => {
    const blank = { line, marks: { id: line.id } };
    return isZero
      ? { ...blank, state: 'confirmed', share: 0, points: 0 }
      : { ...blank, state: 'open' };
  });
  const state = isZero ? 'marked' : marks.absence === 'excused' ? 'excused' : 'absent';
  const total = isZero ? 0 : undefined;
  return { student, state, lines, marks, adjusted: 0, total, outOf: pointsOf(rubric) };
}

export function standingOf(
  student: ClassStudent,
  rubric: readonly RubricLine[],
  marks: StudentMarks = { key: student.key, lines: [] },
): Standing {
  if (student.isAbsent) return absentStanding(student, rubric, marks);
  const lines = rubric.map((line) => lineStanding(line, student, marks));
  const has = (wanted: LineState): boolean => lines.some(({ state }) => state === wanted);
  const unfinished = (['open', 'proposed'] as const).find(has);
  const state = has('earlier') ? 'resubmitted' : (unfinished ?? 'marked');
  const outOf = pointsOf(rubric);
  const adjusted = pointsFor(marks.adjustment, outOf);
  const total = lines.some(({ points }) => points !== undefined)
    ? Math.max(0, rounded(pointsOf(lines) + adjusted))
    : undefined;
  return { student, state, lines, marks, adjusted, total, outOf };
}

/** Every line has a mark for what was last handed in, so the total is one that can go on record. */
export function isWhole({ state }: Standing): boolean {
  return state === 'marked' || state === 'proposed';
}

/** Nothing is left to decide. A student with no submission waits for nobody. */
export function isSettled({ state, student }: Standing): boolean {
  return state === 'marked' || student.isAbsent === true;
}

/** How many of those who handed something in are marked. */
export function progressOf(standings: readonly Standing[]): { marked: number; students: number } {
  const present = standings.filter(({ student }) => !student.isAbsent);
  return { marked: present.filter(isSettled).length, students: present.length };
}
