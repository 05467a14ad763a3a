import type { Change } from '../../../common/marks/decisions';
import { rounded, type ClassStudent } from '../../../common/marks/standing';
import { adjustmentText } from '../../../common/marks/typed';
import { verdictOf } from '../../../common/marks/verdict';
import type { RubricLine } from '../../../common/rubric';
import { count } from '../../../common/text/wording';

type LineChange = Extract<Change, { line: string }>;
type StudentChange = Exclude<Change, LineChange | { edits: unknown }>;

const CLEARED: Partial<Record<string, string>> = {
  share: 'Mark cleared',
  comment: 'Comment removed',
  pictures: 'Pictures removed',
  adjustment: 'Penalty or bonus removed',
  absence: 'No longer given zero or excused',
  attempt: 'The latest attempt counts',
};

function ofLine({ set = {} }: LineChange, { work }: ClassStudent, outOf = 0): (string | false)[] {
  const { share, comment, pictures } = set;
  const onWhat = set.work === undefined || set.work === work ? '' : ', on another attempt';
  return [
    share !== undefined &&
      `${verdictOf(share).word}, ${rounded(share * outOf)} / ${outOf}${onWhat}`,
    comment !== undefined && `“${comment}”`,
    pictures !== undefined && `${count(pictures.length, 'picture')} attached`,
  ];
}

function ofStudent(
  { set = {} }: StudentChange,
  { attempts = [] }: ClassStudent,
): (string | false)[] {
  const { comment, adjustment, absence, attempt } = set;
  const label = attempts.find(({ id }) => id === attempt)?.label;
  return [
    comment !== undefined && `“${comment}”`,
    adjustment !== undefined && `Adjusted by ${adjustmentText(adjustment)}`,
    absence !== undefined && (absence === 'zero' ? 'Given zero' : 'Excused'),
    attempt !== undefined && `Another attempt counts: ${label ?? attempt}`,
  ];
}

/** What a change in a student's history was about, and what it did. Points are today's. */
export function describeChange(
  change: Change,
  student: ClassStudent,
  lines: readonly RubricLine[],
): { about: string; did: string } | undefined {
  if ('edits' in change) return undefined;
  const line = 'line' in change ? lines.find(({ id }) => id === change.line) : undefined;
  const set = 'line' in change ? ofLine(change, student, line?.points) : ofStudent(change, student);
  const did = [...set, ...(change.clear ?? []).map((field) => CLEARED[field])].filter(Boolean);
  const about = 'line' in change ? (line?.title ?? change.line) : 'The whole submission';
  return did.length > 0 ? { about, did: did.join('. ') } : undefined;
}
