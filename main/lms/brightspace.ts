import { groupBy } from '../../common/group-by';
import type { Person } from '../../common/students';
import type { Adapter } from './adapter';
import { timesOf } from './dates';
import { columnsTitled } from './gradebook/layout';
import { ownName, readTitles } from './uploads';

/** A year and a time, in whichever language and order. */
const DATE = /^(?=.*(?<!\d)20\d\d(?!\d))(?=(?:\D*\d){8})(?!.*\.[a-z][a-z\d]{1,4}$)/i;
/** `Frogger Points Grade <Numeric MaxPoints:15 Weight:10>` */
const COLUMN = /^(?<name>.+)[ _]Points[ _]Grade( ?<(.*?Max ?Points: ?(?<outOf>[\d.,]+))?.*>)?$/i;

export interface BrightspaceTitle {
  id: string;
  person: Person;
  date: string;
  /** The title up to the end of the date, which has the id of the assignment's folder. */
  folder: string;
  /** Where the download has no folders. */
  file?: string;
}

/** `USERID-FOLDERID - [username - ]First Last[ ]- Jan 5, 2026 1159 PM[ - name.zip]` */
export function readBrightspaceTitle(title: string): BrightspaceTitle | undefined {
  const [, start = '', id, rest] = /^((\d+)-\d+ - )(.+)$/s.exec(title) ?? [];
  if (id === undefined || rest === undefined) return undefined;
  // The separators are kept, at the odd places, since a file's name may have them too.
  const pieces = rest.split(/( ?- )/);
  const at = pieces.findIndex((piece, index) => index > 0 && DATE.test(piece));
  const end = Math.max(at, 0) + 1;
  const who = pieces.slice(0, Math.max(at - 1, 1)).join('');
  return {
    id,
    person: personIn(who),
    date: pieces[at] ?? '',
    folder: `${start}${pieces.slice(0, end).join('')}`,
    file: pieces.slice(end + 1).join('') || undefined,
  };
}

/** Each institution chooses how a student is written. */
function personIn(who: string): Person {
  const [name = '', before] = who
    .split(' - ')
    .map((field) => field.trim())
    .reverse();
  // "N0123456 - Ann Lee" or "alee01 - Ann Lee"
  if (before && /^[A-Z]?\d+$/.test(before)) return { name, studentNumber: before };
  if (before && !before.includes(' ')) return { name, login: before };
  // "Lee Ann 101234567"
  const [, last = '', first = '', studentNumber] = /^(\S+) (.+) (\d{5,})$/.exec(name) ?? [];
  if (studentNumber) return { name: `${first} ${last}`, studentNumber };
  // "alee01 Ann Lee"
  const [, login, fullName] = /^([a-z][a-z._-]*\d[a-z\d]*) (\S+ .+)$/.exec(name) ?? [];
  return fullName ? { name: fullName, login } : { name };
}

export const brightspace: Adapter = {
  lms: 'Brightspace',
  keepsEarlierUploads: true,
  authors(uploads) {
    const titles = readTitles(uploads, readBrightspaceTitle);
    const times = timesOf(titles.map(({ date }) => date));
    const latestFirst = titles.toSorted(
      (a, b) =>
        (times.get(b.date) ?? 0) - (times.get(a.date) ?? 0) ||
        b.date.localeCompare(a.date, 'en', { numeric: true }),
    );
    return groupBy(latestFirst, ({ id }) => id).map((theirs) => ({
      key: theirs[0].id,
      student: { ...theirs[0].person, id: theirs[0].id },
      uploads: theirs.map(({ upload }) => upload),
      attempts: groupBy(theirs, ({ date }) => date).map((same) => ({
        id: String(times.get(same[0].date) ?? same[0].date),
        label: same[0].date.replace(/(\d)(\d\d)(\s*[ap]\.?\s?m\.?)$/i, '$1:$2$3'),
        feedbackPath: `${same[0].folder}/feedback.html`,
        parts: same.map(({ upload, file }) => ({ ...upload, name: file ?? ownName(upload) })),
        notes: [],
      })),
    }));
  },
  layout({ header, titles }) {
    const columns = columnsTitled(titles, COLUMN);
    if (columns.length === 0 && !header.includes('end-of-line indicator')) return undefined;
    return { columns, required: /^end-of-line indicator$/, aboveMaximum: 'capped' };
  },
  advice: {
    gradebook:
      'In Brightspace, open Grades > Enter Grades, choose Import, and pick gradebook.csv. Students see imported marks at once, unless the grade item is hidden.',
    feedback:
      'In Brightspace, open the assignment\'s submissions, choose "Add Feedback Files", and pick feedback.zip. Then publish the feedback.',
  },
};
