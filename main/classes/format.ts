import * as z from 'zod/mini';
import { marksShape, points } from '../../common/marks/marks';

/** Raise it only for a change that an older Lilypad would misread. */
export const VERSION = 1;

/** What a class is known by. No later version may change it, so that each knows the others' classes. */
export const identity = z.looseObject({
  version: z.int().check(z.positive()),
  name: z.string(),
  /** What was last opened. */
  sources: z.array(z.string()),
  rubric: z.object({
    /** A built-in rubric's name, or a file's path. */
    source: z.string(),
    name: z.string(),
    lines: z.array(z.object({ id: z.string(), title: z.string(), points })),
  }),
  roster: z.array(
    z.object({
      key: z.string(),
      name: z.string(),
      work: z.string(),
      /** They have marks, but were not in the last download. */
      absent: z.optional(z.boolean()),
    }),
  ),
});

/** marks.json. Keys that it does not know are kept. */
export const savedClass = z.extend(identity, {
  ...marksShape,
  /** The attempts that count in place of the latest. */
  attempts: z.optional(z.array(z.object({ key: z.string(), id: z.string() }))),
  gradebook: z.optional(z.object({ file: z.string(), column: z.optional(z.string()) })),
  exportTo: z.optional(z.string()),
});

export type Identity = z.infer<typeof identity>;
export type SavedClass = z.infer<typeof savedClass>;
