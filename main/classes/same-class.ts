import type { ClassStudent } from '../../common/marks/standing';
import { BUILT_IN_RUBRICS } from '../../common/rubric';
import type { Identity } from './format';

/** The fingerprint of work that has none, such as an address. */
export const UNKNOWN_WORK = 'unknown';
/** When this many have all handed in something else, it is more likely the next assignment. */
const A_WHOLE_CLASS = 3;

export interface Opened extends Pick<Identity, 'sources' | 'rubric'> {
  students: readonly Pick<ClassStudent, 'key' | 'id' | 'work'>[];
}

/** A rubric may be moved, renamed or rewritten, but hardly all three at once. */
function isSameRubric(a: Identity['rubric'], b: Identity['rubric']): boolean {
  const shared = a.lines.filter(({ id }) => b.lines.some((line) => line.id === id)).length;
  const isAlike = 2 * shared > Math.max(a.lines.length, b.lines.length);
  return a.source === b.source || a.name === b.name || isAlike;
}

/**
 * A class is known by its students and their work, and not by its path: every download from Canvas
 * is submissions.zip.
 * @returns Above zero if it is the same class, the more so the surer. `other-work` if it is the same
 * students and rubric, but seems to be another assignment.
 */
export function likeness(known: Identity, opened: Opened): number | 'other-work' {
  if (!isSameRubric(known.rubric, opened.rubric)) return 0;
  const works = new Map(known.roster.map(({ key, work }) => [key, work]));
  const unchanged = opened.students.filter(
    ({ key, work }) => work !== UNKNOWN_WORK && works.get(key) === work,
  );
  const isSameRubricFile = known.rubric.source === opened.rubric.source;
  if (unchanged.length > 0) return 1 + unchanged.length + Number(isSameRubricFile) / 2;

  const isSamePlace = opened.sources.some((source) => known.sources.includes(source));
  const familiar = opened.students.filter(
    ({ key, id }) => works.has(key) && (id !== undefined || isSamePlace),
  );
  if (familiar.length === 0) return 0;
  const changed = familiar.filter(({ work }) => work !== UNKNOWN_WORK);
  const isForOneAssignment = BUILT_IN_RUBRICS.some((name) => name === opened.rubric.source);
  return changed.length < A_WHOLE_CLASS || isForOneAssignment ? 1 : 'other-work';
}
