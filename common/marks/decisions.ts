import * as z from 'zod/mini';
import {
  lineEdit,
  lineFields,
  name,
  NO_MARKS,
  studentFields,
  type LineEdit,
  type Marks,
  type StudentMarks,
} from './marks';

/** How far back undo goes. */
const MOST_STEPS = 1000;

/** A change names only the fields that it touches, so that it leaves another grader's alone. */
const change = z.union([
  z.strictObject({
    student: name,
    line: name,
    set: z.optional(lineFields),
    clear: z.optional(z.array(z.keyof(lineFields))),
  }),
  z.strictObject({
    student: name,
    set: z.optional(studentFields),
    clear: z.optional(z.array(z.keyof(studentFields))),
  }),
  z.strictObject({ edits: z.array(lineEdit) }),
]);

/** One entry of a grader's log. An undo is an entry too, so nothing is ever taken out. */
export const decision = z.object({
  /** `typing` carries on the comment that the entry before it began. */
  kind: z.enum(['do', 'typing', 'undo', 'redo']),
  /** Completes "Undone: …". */
  label: name,
  /** Where the grader was. */
  place: z.optional(z.object({ key: name, line: name })),
  changes: z.array(change),
});

export type Change = z.infer<typeof change>;
export type Decision = z.infer<typeof decision>;

/** One thing that can be undone or done again, with the changes that would do so. */
export type Step = Omit<Decision, 'kind'>;

/** The marks, and what one grader can undo and redo. */
export interface Ledger {
  marks: Marks;
  done: Step[];
  undone: Step[];
}

export const EMPTY_LEDGER: Ledger = { marks: NO_MARKS, done: [], undone: [] };

interface Draft {
  students: Map<string, StudentMarks>;
  edits: LineEdit[];
}

interface Patch<Fields> {
  set?: Fields;
  clear?: (keyof Fields)[];
}

/** A patch of `values`, in which a field with no value is cleared. */
export function patchOf<Fields extends object>(values: Fields): Patch<Fields> {
  const entries = Object.entries(values) as [keyof Fields, unknown][];
  const given = entries.filter(([, value]) => value !== undefined);
  const clear = entries.flatMap(([field, value]) => (value === undefined ? [field] : []));
  return {
    ...(given.length > 0 && { set: Object.fromEntries(given) as Fields }),
    ...(clear.length > 0 && { clear }),
  };
}

/** The patched record, and the patch that would take it back. */
function patched<Fields extends object, Whole extends Fields>(
  before: Whole,
  { set, clear = [] }: Patch<Fields>,
): [Whole, Patch<Fields>] {
  const touched = [...(Object.keys(set ?? {}) as (keyof Fields)[]), ...clear];
  const kept = Object.entries({ ...before, ...set }).filter(
    ([field]) => !clear.includes(field as keyof Fields),
  );
  const old = Object.fromEntries(touched.map((field) => [field, before[field]])) as Fields;
  return [Object.fromEntries(kept) as Whole, patchOf(old)];
}

/** Makes one change, and returns the change that would take it back. */
function apply(draft: Draft, change: Change): Change {
  if ('edits' in change) {
    const back = { edits: draft.edits };
    draft.edits = change.edits;
    return back;
  }
  const { student: key } = change;
  const student = draft.students.get(key) ?? { key, lines: [] };
  if (!('line' in change)) {
    const [after, back] = patched(student, change);
    draft.students.set(key, after);
    return { student: key, ...back };
  }
  const { line: id } = change;
  const [after, back] = patched(student.lines.find((line) => line.id === id) ?? { id }, change);
  const others = student.lines.filter((line) => line.id !== id);
  const isBlank = Object.keys(after).length === 1;
  draft.students.set(key, { ...student, lines: isBlank ? others : [...others, after] });
  return { student: key, line: id, ...back };
}

export function studentOf(change: Change): string | undefined {
  return 'student' in change ? change.student : undefined;
}

export function choosesAttempt(change: Change): boolean {
  if ('edits' in change || 'line' in change) return false;
  return change.set?.attempt !== undefined || (change.clear?.includes('attempt') ?? false);
}

/**
 * The ledger after some decisions. The desk and the class's folder both use it, so they agree.
 * @param isOwn Only a grader's own decisions can be undone.
 */
export function withDecisions<Each extends Decision>(
  before: Ledger,
  decisions: Iterable<Each>,
  isOwn: (decision: Each) => boolean = () => true,
): Ledger {
  const { students, edits } = before.marks;
  const draft = { students: new Map(students.map((each) => [each.key, each])), edits };
  let [done, undone] = [[...before.done], [...before.undone]];
  for (const each of decisions) {
    const { kind, label, place, changes } = each;
    const back = { label, place, changes: changes.map((one) => apply(draft, one)).reverse() };
    if (!isOwn(each)) {
      // Undoing a step would now also wipe out what the other grader said about that student.
      const touched = new Set(changes.map(studentOf));
      const isSafe = (step: Step): boolean =>
        !step.changes.some((one) => touched.has(studentOf(one)));
      [done, undone] = [done.filter(isSafe), undone.filter(isSafe)];
    } else if (kind === 'undo') {
      done.pop();
      undone.push(back);
    } else if (kind === 'redo') {
      undone.pop();
      done.push(back);
    } else {
      if (kind === 'do' && done.push(back) > MOST_STEPS) done.shift();
      undone = [];
    }
  }
  return { marks: { students: [...draft.students.values()], edits: draft.edits }, done, undone };
}
