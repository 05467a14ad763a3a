import * as z from 'zod/mini';
import { change, pictureName, points, type Marks, type Place } from '../marks/marks';
import type { Checked, ClassStudent } from '../marks/standing';
import type { RubricLine } from '../rubric';

const text = z.string().check(z.maxLength(4096));
const exportOptions = z.strictObject({ acceptProposals: z.boolean() });

/** What the desk's page may ask of the main process. */
export const deskRequests = {
  /** Asks to be told everything so far. */
  'desk:hello': z.null(),
  'desk:browse': z.enum(['download', 'folder', 'rubric', 'gradebook', 'export']),
  'desk:drop': z.array(text),
  'desk:pick-rubric': text,
  'desk:write-rubric': z.strictObject({
    name: text,
    lines: z.array(z.strictObject({ id: text, title: text, points })),
  }),
  'desk:begin': z.null(),
  'desk:sample': z.null(),
  'desk:resume': text,
  'desk:leave': z.null(),

  /** Answered once it is on the disk, or has failed to get there. */
  'desk:change': change,
  /** The student to put on the phone, then those who are likely to follow. */
  'desk:show': z.array(text),
  /** Where the phone's screen is in the window, or null while something covers it. */
  'desk:screen': z.nullable(z.strictObject({ x: z.int(), y: z.int(), scale: z.number() })),
  'desk:device': text,
  'desk:page': text,
  'desk:attempt': z.strictObject({ key: text, id: text }),
  'desk:restart': z.null(),
  'desk:mute': z.boolean(),
  'desk:play': z.null(),
  'desk:show-me': z.strictObject({ key: text, file: text }),
  'desk:take-picture': text,
  'desk:picture': pictureName,
  'desk:exhibit': z.strictObject({ key: text, file: text }),
  'desk:source': text,
  'desk:check-again': z.null(),

  'desk:plan-export': exportOptions,
  'desk:column': text,
  'desk:export': exportOptions,
  'desk:reveal': z.null(),
};

export interface RubricChoice {
  /** A built-in rubric's name, or a file's path. */
  source: string;
  name: string;
  lines: number;
  points: number;
}

/** A class that has been at the desk before. */
export interface RecentClass {
  id: string;
  name: string;
  rubric: string;
  marked: number;
  students: number;
  /** Absent while names are hidden. */
  at?: string;
  savedMs: number;
}

export interface StartState {
  download?: { name: string; students: number };
  rubrics: RubricChoice[];
  /** The source of the chosen one. */
  rubric?: string;
  gradebook?: string;
  recent: RecentClass[];
  busy: boolean;
  trouble?: string;
}

export interface OpenedClass {
  id: string;
  name: string;
  rubric: { name: string; lines: RubricLine[] };
  students: ClassStudent[];
  marks: Marks;
  place?: Place;
  /** What the grader should know about how it opened. */
  notices: string[];
}

export interface PhoneState {
  /** Whose game it is showing. */
  key?: string;
  device: string;
  doing: 'opening' | 'running' | 'replaying' | 'held' | 'resting' | 'hung' | 'crashed';
  /** A sentence, if it is `crashed` because Lilypad ended it. */
  whyStopped?: string;
  /** The pages that could be the game, and the one that is showing. */
  pages: string[];
  page?: string;
  muted: boolean;
  /** The game has the keyboard. */
  playing: boolean;
}

export interface DeskStatus {
  checking: boolean;
  checkedPercent: number;
  /** Why the check stopped short. */
  checkTrouble?: string;
  /** Why the marks are not on the disk. */
  unsaved?: string;
  phone: PhoneState;
}

/** A student of the class has a key. */
export interface Named {
  name: string;
  key?: string;
}

/** Something that the grader may need to put right before handing marks back. */
export interface Warning {
  text: string;
  /** `detail` is such as the mark that would be replaced. */
  who: (Named & { detail?: string })[];
}

export interface GradebookPlan {
  name: string;
  columns: string[];
  /** Absent until it is certain which one to fill. */
  column?: string;
  /** A sentence, where the column and the rubric are out of different numbers. */
  scaling?: string;
  /** For each final total, such as "13.5 / 15", what the LMS gets, such as "90 / 100". */
  rows: (Named & { total: string; value?: string; note?: string })[];
}

export interface ExportPlan {
  folder: string;
  /** `next` says where to click in the LMS to upload the file. */
  files: { name: string; holds: string; next?: string }[];
  pages: number;
  /** How many students' totals wait only for their proposals to be confirmed or accepted. */
  proposed: number;
  gradebook?: GradebookPlan;
  warnings: Warning[];
}

/** What came of a request that can fail for a reason that the grader should read. */
export type Outcome<Value> = { value: Value } | { refusal: string };

export interface SourceText {
  path: string;
  text: string;
}

export interface DeskAnswers {
  'desk:write-rubric': Outcome<unknown>;
  'desk:show-me': Outcome<unknown>;
  'desk:take-picture': Outcome<string>;
  'desk:picture': Outcome<Uint8Array>;
  'desk:exhibit': Outcome<Uint8Array>;
  'desk:source': Outcome<SourceText[]>;
  'desk:plan-export': ExportPlan | undefined;
  'desk:export': Outcome<ExportPlan>;
}

export interface DeskNotices {
  'desk:start': StartState;
  'desk:class': OpenedClass;
  'desk:checked': { key: string; checked: Checked }[];
  'desk:status': DeskStatus;
}
