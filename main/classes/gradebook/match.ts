import { groupBy } from '../../../common/group-by';
import type { Student } from '../../../common/students';
import { lmsKey } from '../../submissions/class/entry';
import type { Gradebook, GradebookRow } from './read';

/** A student of a class, under their entry's key. */
export interface Enrolled extends Student {
  key: string;
}

export interface Matching<Each extends Enrolled> {
  matched: { student: Each; row: GradebookRow }[];
  /** No row is theirs. */
  unmatched: Each[];
  /** Several rows could be theirs, or someone else could be in their row. */
  ambiguous: { student: Each; rows: GradebookRow[] }[];
  /** The rows that nobody could be in, as of those who handed nothing in. */
  absent: GradebookRow[];
}

type Index = (text: string | undefined) => GradebookRow[];

/** A student gets a row only if it can be no one else's, and no other can be theirs. */
export function matchStudents<Each extends Enrolled>(
  gradebook: Gradebook,
  students: readonly Each[],
): Matching<Each> {
  const candidatesOf = finderIn(gradebook);
  const found = students.map((student) => ({ student, rows: candidatesOf(student) }));
  const claims = new Map<GradebookRow, number>();
  for (const row of found.flatMap(({ rows }) => rows)) claims.set(row, (claims.get(row) ?? 0) + 1);

  const absent = gradebook.rows.filter((row) => !claims.has(row));
  const matching: Matching<Each> = { matched: [], unmatched: [], ambiguous: [], absent };
  for (const { student, rows } of found) {
    const [row, ...others] = rows;
    if (!row) matching.unmatched.push(student);
    else if (others.length === 0 && claims.get(row) === 1) matching.matched.push({ student, row });
    else matching.ambiguous.push({ student, rows });
  }
  return matching;
}

function finderIn({ lms, rows }: Gradebook): (student: Enrolled) => GradebookRow[] {
  const byDownloadId = indexBy(rows, ({ downloadId }) => (downloadId ? [downloadId] : []));
  const byId = indexBy(rows, ({ ids }) => ids.flatMap(formsOfId));
  const byName = indexBy(rows, ({ name }) => formsOfName(name));
  const hasDownloadIds = rows.some(({ downloadId }) => downloadId);
  return ({ key, name, id }) => {
    if (id && hasDownloadIds && key === lmsKey(lms, id)) return byDownloadId(id);

    const named = byName(wordsOf(name).join(''));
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

/** Run together, as Canvas's downloads have it, with the surname first or last. */
function formsOfName(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

/** Without the accents and punctuation that file names lose. */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
  return plain
    .split(/[\s,_]+/)
    .map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, ''))
    .filter(Boolean);
}
