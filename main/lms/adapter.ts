import type { Headings, Layout } from './gradebook/layout';
import type { Author, Texts, Upload } from './uploads';

export type Lms = 'Canvas' | 'Brightspace' | 'Moodle' | 'Blackboard' | 'Gradescope';

/** Where the grader clicks in their LMS, in whole sentences. */
export interface Advice {
  /** To import gradebook.csv. */
  gradebook: string;
  /** To upload feedback.zip, or what to do where the LMS takes none. */
  feedback: string;
}

/** All that Lilypad knows about one LMS. */
export interface Adapter {
  lms: Lms;
  /** Reads its bulk download, and passes over the uploads that are not named its way. */
  authors(uploads: Upload[], download: Texts): Author[] | Promise<Author[]>;
  /** Each upload stays in the student's folder, so a later one may only add a file to it. */
  keepsEarlierUploads?: boolean;
  /** Recognises the header of its gradebook. */
  layout?(headings: Headings): Layout | undefined;
  advice: Advice;
}

/** The key of a student whom an LMS knows by this id. */
export function lmsKey(lms: Lms, id: string): string {
  return `${lms.toLowerCase()}:${id}`;
}
