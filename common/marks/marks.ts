import * as z from 'zod/mini';

export const MOST_POINTS = 10_000;
export const LONGEST_COMMENT = 20_000;

export const name = z.string().check(z.maxLength(4096));
const comment = z.string().check(z.maxLength(LONGEST_COMMENT));
const share = z.number().check(z.gte(0), z.lte(1));
export const points = z.number().check(z.gte(0), z.lte(MOST_POINTS));
export const pictureName = z.string().check(z.regex(/^[\da-f]{16}\.jpg$/));

const adjustment = z.object({
  /** Below zero for a penalty. A percentage is of the rubric's points. */
  amount: z.number(),
  unit: z.enum(['points', 'percent']),
  reason: name,
});

/** What a grader can say about one line of one student. */
export const lineFields = z.partial(
  z.object({
    /** Of the line's points, so that the mark follows a change to them. Absent until decided. */
    share,
    /** The fingerprint of the submission that it was decided on. */
    work: name,
    /** The share that the submission before that one had. */
    earlier: share,
    comment,
    pictures: z.array(pictureName),
  }),
);

/** What a grader can say about a student as a whole. */
export const studentFields = z.partial(
  z.object({
    comment,
    adjustment,
    /** For a student who has handed in nothing. It stops counting when their work arrives. */
    absence: z.enum(['zero', 'excused']),
    /** The id of the attempt that counts, if it is not the latest. */
    attempt: name,
  }),
);

export const lineEdit = z.object({
  id: name,
  title: name,
  points,
  /** The line as the rubric had it. Absent for a line that was added at the desk. */
  was: z.optional(z.object({ title: name, points })),
});

/** Where the grader is, and how they are working. */
export const place = z.object({
  key: name,
  line: name,
  across: z.boolean(),
  hidesNames: z.boolean(),
});

export type Adjustment = z.infer<typeof adjustment>;
export type LineMarks = z.infer<typeof lineFields> & { id: string };
export type StudentMarks = z.infer<typeof studentFields> & { key: string; lines: LineMarks[] };
export type LineEdit = z.infer<typeof lineEdit>;
export type Place = z.infer<typeof place>;

/** All that the graders have said about one class. It is never mutated. */
export interface Marks {
  students: StudentMarks[];
  edits: LineEdit[];
}

export const NO_MARKS: Marks = { students: [], edits: [] };

const indexes = new WeakMap<StudentMarks[], Map<string, StudentMarks>>();

export function marksOf({ students }: Marks, key: string): StudentMarks | undefined {
  const index = indexes.get(students) ?? new Map(students.map((each) => [each.key, each]));
  indexes.set(students, index);
  return index.get(key);
}
