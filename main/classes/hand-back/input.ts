import type { Standing } from '../../../common/marks/standing';
import type { ClassEntry } from '../../submissions/class/entry';

/** All that an export needs to know of a class. */
export interface ClassMarks {
  rubricName: string;
  /** Students who handed in nothing are among them, and have no entry. */
  standings: readonly Standing[];
  entries: readonly ClassEntry[];
  /** The column is the one that the grader chose, if they have. */
  gradebook?: { file: string; column?: string };
  /** Whether proposals that nobody has confirmed are handed back too. */
  acceptProposals: boolean;
  /** The folder that a student's evidence is relative to. */
  reportFolder: (key: string) => string | undefined;
  /** Where a screenshot that the grader attached is kept. */
  pictureFile: (name: string) => string;
  /** The grader's own files and folders, which feedback must not name. */
  privatePaths: readonly string[];
}
