import { marksOf, type Marks } from '../../common/marks/marks';
import type { ClassStudent } from '../../common/marks/standing';
import { oneLine } from '../../common/text/one-line';
import { listed } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import { loadGradebook, matchStudents, type GradebookRow } from '../lms';
import { attemptOf, type ClassEntry } from '../submissions/class/entry';
import { workOf } from './downloads';

/** Where a class's students come from. */
export interface Sources {
  entries: readonly ClassEntry[];
  /** Everyone that the class has had. Their marks stand even if their files are gone. */
  remembered: readonly Pick<ClassStudent, 'key' | 'name' | 'work'>[];
  /** The last is the one to fill in. */
  gradebooks: readonly string[];
  marks: Marks;
}

async function studentOf(entry: ClassEntry, picked?: string): Promise<ClassStudent> {
  const { key, name, student } = entry;
  const counting = attemptOf(entry, picked);
  const attempts = entry.attempts.map(({ id, label }) => ({
    id,
    label,
    counts: id === counting.id,
  }));
  return { ...student, key, name, late: counting.late, work: await workOf(counting), attempts };
}

function absentStudent({ key, name, number, downloadId: id }: GradebookRow): ClassStudent {
  return { key, name: oneLine(name) || `Row ${number}`, id, work: '', isAbsent: true };
}

/** Gives students their full names, since Canvas calls Ann Alder "alderann". Returns who has no submission. */
function consult(gradebook: string, students: ClassStudent[]): ClassStudent[] {
  try {
    const { matched, absent } = matchStudents(loadGradebook(gradebook), students);
    for (const { student, rows } of matched)
      if (rows.length === 1 && rows[0].name && !/\s/.test(student.name))
        student.fullName = oneLine(rows[0].name);
    return absent.map(absentStudent);
  } catch (error: unknown) {
    // Exporting says what is wrong with it.
    if (error instanceof UsageError) return [];
    throw error;
  }
}

/** Everyone in the class. Those who handed in nothing come last. */
export async function rosterOf(
  sources: Sources,
): Promise<{ students: ClassStudent[]; notices: string[] }> {
  const { entries, remembered, gradebooks, marks } = sources;
  const students = new Map<string, ClassStudent>();
  for (const entry of entries)
    students.set(entry.key, await studentOf(entry, marksOf(marks, entry.key)?.attempt));
  const lost: string[] = [];
  for (const { key, name, work } of remembered) {
    if (students.has(key)) continue;
    // With the LMS's id, a gradebook checks the name too, and takes no group's number for a student's.
    students.set(key, { key, name, work, id: /^[a-z]+:(\w+)$/.exec(key)?.[1] });
    lost.push(name);
  }

  const present = [...students.values()];
  for (const gradebook of gradebooks)
    for (const student of consult(gradebook, present)) {
      const counts = gradebook === gradebooks.at(-1) || marksOf(marks, student.key)?.absence;
      if (counts && !students.has(student.key)) students.set(student.key, student);
    }
  const notice = `The class does not have the games of ${listed(lost)}. Their marks are kept. To see the games again, add their download to the class.`;
  return { students: [...students.values()], notices: lost.length > 0 ? [notice] : [] };
}
