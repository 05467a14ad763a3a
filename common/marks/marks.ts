import * as z from 'zod/mini';

export const MOST_POINTS = 10_000;
export const LONGEST_COMMENT = 20_000;

const name = z.string().check(z.maxLength(4096));
const comment = z.string().check(z.maxLength(LONGEST_COMMENT));
const share = z.number().check(z.gte(0), z.lte(1));
export const points = z.number().check(z.gte(0), z.lte(MOST_POINTS));
export const pictureName = z.string().check(z.regex(/^[\da-f]{16}\.jpg$/));

const lineMarks = z.object({
  id: name,
  /** Of the line's points, so that the mark follows a change to them. Absent until decided. */
  share: z.optional(share),
  /** The fingerprint of the submission that it was decided on. */
  work: z.optional(name),
  /** The share that the submission before that one had. */
  earlier: z.optional(share),
  comment: z.optional(comment),
  pictures: z.optional(z.array(pictureName)),
});

const adjustment = z.object({
  /** Below zero for a penalty. A percentage is of the rubric's points. */
  amount: z.number(),
  unit: z.enum(['points', 'percent']),
  reason: name,
});

const studentMarks = z.object({
  key: name,
  lines: z.array(lineMarks),
  comment: z.optional(comment),
  adjustment: z.optional(adjustment),
  /** For a student who has handed in nothing. It stops counting when their work arrives. */
  absence: z.optional(z.enum(['zero', 'excused'])),
});

const lineEdit = z.object({
  id: name,
  title: name,
  points,
  /** The line as the rubric had it. Absent for a line that was added at the desk. */
  was: z.optional(z.object({ title: name, points })),
});

/** Where the grader is, and how they are working. */
const place = z.object({ key: name, line: name, across: z.boolean(), hidesNames: z.boolean() });

/** All that the grader has said about one class. */
export const marksShape = {
  students: z.array(studentMarks),
  edits: z.array(lineEdit),
  place: z.optional(place),
};

/** Each student in it replaces the one with the same key. */
export const change = z.partial(z.strictObject(marksShape));

export type LineMarks = z.infer<typeof lineMarks>;
export type Adjustment = z.infer<typeof adjustment>;
export type StudentMarks = z.infer<typeof studentMarks>;
export type LineEdit = z.infer<typeof lineEdit>;
export type Place = z.infer<typeof place>;
export type Change = z.infer<typeof change>;

export interface Marks {
  students: StudentMarks[];
  edits: LineEdit[];
}

export const NO_MARKS: Marks = { students: [], edits: [] };

export function withChange<Whole extends Marks>(marks: Whole, change: Change): Whole {
  const changed = new Map(change.students?.map((student) => [student.key, student]));
  const students = [...marks.students.filter(({ key }) => !changed.has(key)), ...changed.values()];
  return { ...marks, ...change, students };
}

const indexes = new WeakMap<StudentMarks[], Map<string, StudentMarks>>();

export function marksOf({ students }: Marks, key: string): StudentMarks | undefined {
  const index = indexes.get(students) ?? new Map(students.map((each) => [each.key, each]));
  indexes.set(students, index);
  return index.get(key);
}

/** The change that turns one into the other. It goes by identity, since marks are never mutated. */
export function changeBetween(before: Marks, after: Marks): Change {
  const changed = after.students.filter((student) => student !== marksOf(before, student.key));
  const emptied = before.students
    .filter(({ key }) => !marksOf(after, key))
    .map(({ key }) => ({ key, lines: [] }));
  return { students: [...changed, ...emptied], edits: after.edits };
}
