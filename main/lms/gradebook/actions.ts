import type { Lms } from '../adapter';

/** What the grader is told, in the order in which it is shown. */
const ACTIONS = {
  'no-maximum': () =>
    "The gradebook does not say what this column is out of, so totals go in unscaled. Check that the column has the rubric's maximum.",
  anonymous: (lms) =>
    `This download is anonymous, and ${lms} imports no marks for an anonymous assignment until its marks are posted. Enter these by hand.`,
  'no-names': (lms) =>
    `The gradebook has no names, so these students cannot be found in it. Export it from ${lms} again with first and last names.`,
  unmatched: () =>
    'These are not in the gradebook, or are groups whose members it does not list. Enter their marks by hand.',
  ambiguous: () =>
    'Each of these could be more than one row of the gradebook, or shares a row with someone else. Enter their marks by hand.',
  'part-group': () =>
    'These look like groups, and the gradebook does not say who all their members are. Only the members shown are filled in, so check that the others get the mark too.',
  scale: (lms) =>
    `This assignment is marked on a scale of words, so ${lms} would skip a number. Enter these marks by hand.`,
  skipped: (lms) =>
    `${lms} would skip these marks, which are below zero or above the maximum, so they are left out. Enter them by hand.`,
  capped: (lms) =>
    `${lms} lowers these marks to the maximum, unless the grade item is set to "Can Exceed".`,
  excused: (lms) => `An import cannot excuse a student in ${lms}. Excuse these by hand.`,
  locked: () => 'These are excused or locked in the gradebook, so their marks are left out.',
  replaced: () => 'The gradebook has a different mark for these, which the import will replace.',
  'comment-replaced': () =>
    'The gradebook has a different comment for these, which the import will replace.',
} satisfies Record<string, (lms: Lms) => string>;

export type ActionKind = keyof typeof ACTIONS;

/** Something that the grader has to do or check, with everyone whom it concerns. */
export interface Action<Each> {
  kind: ActionKind;
  /** Whole sentences, to show above the names. */
  text: string;
  /** `detail` is such as the mark that is replaced. There is nobody for `no-maximum`. */
  who: { student: Each; detail?: string }[];
}

export interface Concern<Each> {
  kind: ActionKind;
  student?: Each;
  detail?: string;
}

export function actionsFor<Each>(lms: Lms, concerns: Concern<Each>[]): Action<Each>[] {
  return (Object.keys(ACTIONS) as ActionKind[]).flatMap((kind) => {
    const ofKind = concerns.filter((concern) => concern.kind === kind);
    const who = ofKind.flatMap(({ student, detail }) => (student ? [{ student, detail }] : []));
    return ofKind.length > 0 ? [{ kind, text: ACTIONS[kind](lms), who }] : [];
  });
}
