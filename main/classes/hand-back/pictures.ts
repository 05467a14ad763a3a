import path from 'node:path';
import type { LineStanding } from '../../../common/marks/standing';
import type { LineResult } from '../../../common/rubric';
import type { ClassMarks } from './input';

const MOST_EXHIBITS = 3;

export interface Picture {
  /** Absent if the student's report is gone. */
  file?: string;
  caption: string;
}

/** The check's reasons are no help under a mark that the grader has overturned. */
export function upheldResult({
  state,
  share,
  proposed,
  result,
}: LineStanding): LineResult | undefined {
  return share !== undefined && share === proposed && state !== 'earlier' ? result : undefined;
}

/** What a feedback page shows under a line: the grader's screenshots, and evidence for a lost mark. */
export function picturesOf(line: LineStanding, key: string, marks: ClassMarks): Picture[] {
  const report = marks.reportFolder(key);
  const attached = (line.marks.pictures ?? []).map((name) => ({
    file: marks.pictureFile(name),
    caption: 'As your grader saw it',
  }));
  const evidence = (line.share === 0 ? (upheldResult(line)?.exhibits ?? []) : [])
    .filter(({ kind }) => kind === 'picture')
    .slice(0, MOST_EXHIBITS)
    .map(({ file, caption }) => ({ file: report && path.join(report, file), caption }));
  return [...attached, ...evidence];
}
