import type { Group } from '../../../common/group-by';
import { lmsKey } from '../adapter';
import { candidatesIn, type Enrolled } from './candidates';
import { formsOfName, runTogether, sharesAName } from './names';
import type { Gradebook } from './read';
import type { GradebookRow } from './rows';

export type { Enrolled };

export interface Matching<Each extends Enrolled> {
  /** A group has a row for each member, and anyone else has one. */
  matched: { student: Each; rows: Group<GradebookRow> }[];
  /** No row is theirs. */
  unmatched: Each[];
  /** Several rows could be theirs, or someone else could be in their row. */
  ambiguous: { student: Each; rows: GradebookRow[] }[];
  /** Those of `matched` that are groups, with members whom the gradebook does not give. */
  partGroups: Each[];
  /** The rows of those who handed nothing in. It is empty where that cannot be told. */
  absent: GradebookRow[];
}

/** A student gets a row only if it has their key, or can be no one else's and no other theirs. */
export function matchStudents<Each extends Enrolled>(
  gradebook: Gradebook,
  students: readonly Each[],
): Matching<Each> {
  const candidatesOf = candidatesIn(gradebook);
  const found = students.map((student) => ({ student, people: candidatesOf(student) }));
  const claims = new Map<GradebookRow, Each[]>();
  for (const { student, people } of found) {
    for (const row of people.flat()) claims.set(row, [...(claims.get(row) ?? []), student]);
  }
  const ownerOf = (row: GradebookRow): Each | undefined => {
    const claimants = claims.get(row) ?? [];
    return claimants.length === 1 ? claimants[0] : claimants.find(({ key }) => key === row.key);
  };

  const result: Matching<Each> = {
    matched: [],
    unmatched: [],
    ambiguous: [],
    partGroups: [],
    absent: [],
  };
  for (const { student, people } of found) {
    const rows = people.flat();
    // A member who is in the class under their own row's key is marked apart from their group.
    const [first, ...others] = rows.filter((row) => ownerOf(row) === student);
    const isCertain = people.every(({ length }) => length <= 1) && rows.every(ownerOf);
    if (rows.length === 0) result.unmatched.push(student);
    else if (!first || !isCertain) result.ambiguous.push({ student, rows });
    else {
      result.matched.push({ student, rows: [first, ...others] });
      if (rows.length < people.length) result.partGroups.push(student);
    }
  }

  const groups = groupsUnderOneMember(gradebook, result.matched);
  result.partGroups.push(...groups);
  if (groups.length === 0 && !mayHideRows(gradebook, result)) {
    result.absent = gradebook.rows.filter((row) => !claims.has(row) && !row.isTestStudent);
  }
  return result;
}

/** Whether rows that nobody has may belong to the unmatched, and not to anyone who is absent. */
function mayHideRows(gradebook: Gradebook, { matched, unmatched }: Matching<Enrolled>): boolean {
  const { lms, layout, rows } = gradebook;
  const rowKeys = new Set(rows.map(({ key }) => key));
  const hasIds = layout.group === undefined && rows.some(({ downloadId }) => downloadId);
  // Someone whose id is in no row is simply in another section.
  const doubtful = unmatched.filter(
    ({ key, id = '', anonymous = false }) =>
      anonymous || rowKeys.has(key) || !hasIds || key !== lmsKey(lms, id),
  );
  // One misspelt name hides nothing, but a class of groups or of numbers does.
  const isSystematic = layout.group !== undefined || lacksNames(gradebook);
  return (
    doubtful.some(({ key }) => isSystematic || rowKeys.has(key)) || doubtful.length > matched.length
  );
}

/** Whether a student who is known only by name cannot be found in it. */
export function lacksNames({ rows }: Gradebook): boolean {
  return rows.length > 0 && rows.every(({ name, downloadId }) => !name && !downloadId);
}

/** Such as teamred_1001_88001_game.zip, where 1001 is Ann Lee. Only the name shows it. */
function groupsUnderOneMember<Each extends Enrolled>(
  { lms, layout }: Gradebook,
  matched: Matching<Each>['matched'],
): Each[] {
  if (layout.otherNameMeans !== 'group') return [];
  const renamed = matched.filter(
    ({ student: { key, name, id }, rows: [row] }) =>
      key === lmsKey(lms, id ?? '') &&
      name !== id &&
      row.name !== '' &&
      !formsOfName(row.name).includes(runTogether(name)),
  );
  const isGroupWork = renamed.some(({ student, rows }) => !sharesAName(student.name, rows[0].name));
  return isGroupWork ? renamed.map(({ student }) => student) : [];
}
