import { groupBy } from '../../../common/group-by';
import type { Person, Student } from '../../../common/students';
import { lmsKey } from '../adapter';
import { formsOfName, runTogether, sharesAName } from './names';
import type { Gradebook } from './read';
import type { GradebookRow } from './rows';

/** A student of a class, under their entry's key. */
export interface Enrolled extends Student {
  key: string;
}

/** For each person who gets a student's mark, the rows that could be theirs. */
export type Candidates = GradebookRow[][];

type Index = (text: string | undefined) => GradebookRow[];

/** Moodle's name for everyone when marking is anonymous. */
const HIDDEN_NAME = /Participant( \d+)?$/;

export function candidatesIn(gradebook: Gradebook): (student: Enrolled) => Candidates {
  const { lms, layout, rows } = gradebook;
  const byKey = indexBy(rows, ({ key }) => [key]);
  const byDownloadId = indexBy(rows, ({ downloadId = '' }) => [downloadId.toLowerCase()]);
  const byGroup = indexBy(rows, ({ group = '' }) => [runTogether(group)]);
  const rowsOf = personFinder(rows);
  const hasDownloadIds = rows.some(({ downloadId }) => downloadId);

  const isStranger = ({ name }: Enrolled, row: GradebookRow): boolean => {
    if (layout.otherNameMeans !== 'stranger' || HIDDEN_NAME.test(name)) return false;
    if (layout.group === undefined) return row.name !== '' && !sharesAName(name, row.name);
    // Older downloads of group work have a folder for each member, such as "Team Red-Ann Lee".
    return !formsOfName(row.name).some((form) => runTogether(name).endsWith(form));
  };

  return (student) => {
    const { key, name, id, members } = student;
    const isFromDownload = id !== undefined && key === lmsKey(lms, id);
    const keyed = byKey(key);
    if (keyed.length > 0 && !isFromDownload) return [keyed];
    if (student.anonymous) return [[]];
    if (members) return members.map(rowsOf);

    const group = byGroup(runTogether(name));
    // "Team 1-1" and "Team 11" are alike once run together.
    if (groupBy(group, (row) => row.group).length > 1) return [group];
    if (group.length > 0) return group.map((row) => [row]);

    if (!isFromDownload || !hasDownloadIds) return [keyed.length > 0 ? keyed : rowsOf(student)];
    return [byDownloadId(id.toLowerCase()).filter((row) => !isStranger(student, row))];
  };
}

function personFinder(rows: GradebookRow[]): (person: Person & { id?: string }) => GradebookRow[] {
  const byId = indexBy(rows, ({ ids }) => ids.flatMap(formsOfId));
  const byAccount = indexBy(rows, ({ login, studentNumber, email }) =>
    [login, studentNumber, email].flatMap((id = '') => formsOfId(id)),
  );
  const byName = indexBy(rows, ({ name }) => formsOfName(name));
  return ({ name, id, login, studentNumber, email }) => {
    const accounts = [login, studentNumber, email].flatMap((each) =>
      byAccount(each?.toLowerCase()),
    );
    if (accounts.length > 0) return [...new Set(accounts)];

    // A namesake in another section has another number or login.
    const named = byName(runTogether(name)).filter(
      (row) => !(studentNumber && row.studentNumber) && !(login && row.login),
    );
    const identified = byId(id?.toLowerCase());
    // An id from another system can equal a stranger's by chance, so the name must bear it out.
    const confirmed = identified.filter((row) => named.includes(row));
    if (confirmed.length > 0) return confirmed;
    // A login is no such number, and a folder may be named after either.
    const byLogin = /\D/.test(id ?? '') ? identified : [];
    return [...new Set([...named, ...byLogin, ...byId(name.normalize().toLowerCase())])];
  };
}

function indexBy(rows: GradebookRow[], keysOf: (row: GradebookRow) => string[]): Index {
  const pairs = rows.flatMap((row) => [...new Set(keysOf(row))].map((key) => ({ key, row })));
  const groups = new Map(groupBy(pairs, ({ key }) => key).map((same) => [same[0].key, same]));
  return (text) => (text ? (groups.get(text) ?? []).map(({ row }) => row) : []);
}

function formsOfId(id: string): string[] {
  const folded = id.normalize().toLowerCase();
  return [folded, folded.replace(/@.*/, '')];
}
