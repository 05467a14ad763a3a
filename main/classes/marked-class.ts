import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { editedLines } from '../../common/marks/lines';
import { marksOf, NO_MARKS } from '../../common/marks/marks';
import { standingOf, type ClassStudent, type Standing } from '../../common/marks/standing';
import { oneLine } from '../../common/text/one-line';
import { count, quote } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import { attemptOf, type ClassEntry } from '../submissions/class/entry';
import type { Rubric } from '../rubric/load';
import { VERSION, type SavedClass } from './format';
import { loadGradebook, matchStudents } from '../lms';
import { KeptProposals, type Proposals } from './proposals';
import { likeness, UNKNOWN_WORK, type Opened } from './same-class';
import { MARKS_FILE, shelfIn, shelvedClasses, type Shelved } from './shelf';

/** Of a fingerprint, which every mark repeats. */
const WORK_LENGTH = 16;

/** What is to be marked, and against what. */
export interface Assignment {
  sources: string[];
  entries: readonly ClassEntry[];
  rubric: Rubric;
  /** A built-in rubric's name, or a file's path. */
  rubricSource: string;
  /** A file, in place of any that the class had. */
  gradebook?: string;
}

/** A class with all that has been said of it. */
export interface MarkedClass extends Assignment {
  /** Its place in the data folder, which may not exist yet. */
  folder: string;
  saved: SavedClass;
  isFromBackup: boolean;
  students: ClassStudent[];
  /** By a student's key. */
  proposals: Map<string, Proposals>;
  notices: string[];
}

export function className(sources: readonly string[]): string {
  const [first = '', second] = sources;
  return (
    path.basename(second === undefined ? first : path.dirname(first)).replace(/\.zip$/i, '') ||
    first
  );
}

export function pickedAttempts({ attempts = [] }: Partial<SavedClass>): Map<string, string> {
  return new Map(attempts.map(({ key, id }) => [key, id]));
}

async function studentOf(entry: ClassEntry, picked?: string): Promise<ClassStudent> {
  const attempt = attemptOf(entry, picked);
  const work = (await attempt.fingerprint())?.slice(0, WORK_LENGTH) ?? UNKNOWN_WORK;
  const attempts = entry.attempts.map(({ id, label }) => ({
    id,
    label,
    counts: id === attempt.id,
  }));
  return {
    key: entry.key,
    name: entry.name,
    id: entry.student?.id,
    late: attempt.late,
    work,
    attempts,
  };
}

/** Canvas calls Ann Alder "alderann". */
function addFullNames(students: ClassStudent[], gradebook: string): void {
  try {
    for (const {
      student,
      rows: [row, ...others],
    } of matchStudents(loadGradebook(gradebook), students).matched)
      if (row.name && others.length === 0 && !/\s/.test(student.name))
        student.fullName = oneLine(row.name);
  } catch (error: unknown) {
    // Exporting says what is wrong with it.
    if (!(error instanceof UsageError)) throw error;
  }
}

function findEarlier(
  dataFolder: string,
  opened: Opened,
  id?: string,
): { found?: Shelved; notices: string[] } {
  const all = [...shelvedClasses(dataFolder)];
  const rated = all.map((each) => ({
    each,
    rating: each.identity ? likeness(each.identity, opened) : 0,
  }));
  const [best] = rated
    .flatMap(({ each, rating }) => (rating !== 'other-work' && rating > 0 ? { each, rating } : []))
    .sort((a, b) => b.rating - a.rating);
  const found = all.find(({ folder }) => path.basename(folder) === id) ?? best?.each;
  const fileOf = ({ folder }: Shelved): string => path.join(folder, MARKS_FILE);
  if (found && !found.saved)
    throw new UsageError(
      `This class was marked with a newer Lilypad, which is needed to read ${fileOf(found)}.`,
    );
  if (found) {
    const notice = `${fileOf(found)} could not be read, so these marks are from its backup, and the latest may be missing.`;
    return { found, notices: found.isFromBackup ? [notice] : [] };
  }
  const alike = rated.find(({ rating }) => rating === 'other-work')?.each.identity;
  const notices = [
    ...(alike
      ? [
          `These students were marked with this rubric in ${quote(alike.name)}, but on other work, so this is a new class. Those marks are kept.`,
        ]
      : []),
    ...all
      .filter(({ identity }) => !identity)
      .map(
        (each) =>
          `${fileOf(each)} is damaged, and was left as it is. If it holds this class's marks, mend it and open the class again.`,
      ),
  ];
  return { notices };
}

/**
 * Finds the marks that a class already has, and writes nothing.
 * @param id The name of its folder, where the grader has chosen one.
 * @throws UsageError
 */
export async function readMarkedClass(
  assignment: Assignment,
  dataFolder: string,
  id?: string,
): Promise<MarkedClass> {
  const { sources, entries, rubricSource } = assignment;
  const lines = editedLines(assignment.rubric.lines, []);
  const rubric = { source: rubricSource, name: assignment.rubric.name, lines };
  const students: ClassStudent[] = [];
  for (const entry of entries) students.push(await studentOf(entry));
  const { found, notices } = findEarlier(dataFolder, { sources, rubric, students }, id);
  const before = found?.saved;
  for (const [key, attempt] of pickedAttempts(before ?? {})) {
    const at = entries.findIndex((entry) => entry.key === key);
    if (entries[at]) students[at] = await studentOf(entries[at], attempt);
  }

  const { gradebook: file } = assignment;
  const gradebook = file ? { ...before?.gradebook, file } : before?.gradebook;
  if (gradebook) addFullNames(students, gradebook.file);

  const present = new Set(students.map(({ key }) => key));
  const absent = (before?.roster ?? [])
    .filter(({ key }) => before && !present.has(key) && marksOf(before, key))
    .map((student) => ({ ...student, absent: true }));
  const roster = [
    ...students.map(({ key, name, fullName = name, work }) => ({ key, name: fullName, work })),
    ...absent,
  ];
  const about = { version: VERSION, name: className(sources), sources, rubric, roster, gradebook };
  const saved = { ...about, ...NO_MARKS, ...before, ...about };
  const folder = found?.folder ?? path.join(shelfIn(dataFolder), randomBytes(6).toString('hex'));
  const kept = new KeptProposals(folder, assignment.rubric.fingerprint);
  const proposals = new Map<string, Proposals>();
  for (const student of found ? students : []) {
    const own = await kept.read(student);
    if (own) proposals.set(student.key, own);
  }
  const isFromBackup = found?.isFromBackup ?? false;
  return {
    ...assignment,
    folder,
    saved,
    isFromBackup,
    students,
    proposals,
    notices: [...notices, ...droppedLines(before, saved)],
  };
}

function droppedLines(before: SavedClass | undefined, now: SavedClass): string[] {
  const isDecided = (id: string): boolean =>
    now.students.some(({ lines }) =>
      lines.some((line) => line.id === id && line.share !== undefined),
    );
  const dropped = (before?.rubric.lines ?? []).filter(
    ({ id }) => !now.rubric.lines.some((line) => line.id === id) && isDecided(id),
  );
  if (dropped.length === 0) return [];
  const ids = dropped.map(({ id }) => quote(id)).join(', ');
  return [
    `The rubric has lost ${count(dropped.length, 'line')} that you had marked: ${ids}. Those marks no longer count, and return if the ids do.`,
  ];
}

export function checkedStudents({ students, proposals }: MarkedClass): ClassStudent[] {
  return students.map((student) => ({ ...student, checked: proposals.get(student.key)?.checked }));
}

export function standingsOf(marked: MarkedClass): Standing[] {
  const { saved } = marked;
  const lines = editedLines(saved.rubric.lines, saved.edits);
  return checkedStudents(marked).map((student) =>
    standingOf(student, lines, marksOf(saved, student.key)),
  );
}
