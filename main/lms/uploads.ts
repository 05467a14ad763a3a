import type { Student } from '../../common/students';

/** A file or a folder of a download. */
export interface Item {
  /** From the download's root, with forward slashes. */
  path: string;
  isFolder: boolean;
}

/** An item of one submission. */
export interface Part extends Item {
  /** Its path in the submission. A folder's contents may go at the root, which is ''. */
  name: string;
  /** The name under which saved marks have a file's fingerprint, where that is not `name`. */
  fingerprintName?: string;
}

export interface Texts {
  /** The start of each file, or nothing for one that cannot be read. */
  texts(files: string[], mostBytes?: number): Promise<string[]>;
}

/** An item at the top of a download, or one below it that was picked out by name. */
export interface Upload extends Item {
  /** The name that the LMS gave it, or gave its folder. */
  title: string;
}

/** What a student handed in at one time. */
export interface HandIn {
  /** Tells it from the student's others, in a later download too. */
  id: string;
  /** For a person choosing one: its date, or its files. */
  label: string;
  late?: boolean;
  /** The name that the LMS wants for its feedback page inside feedback.zip, if it takes one. */
  feedbackPath?: string;
  /** The latest upload is first. */
  parts: Part[];
  /** Files in which the LMS keeps what the student typed. */
  notes: Part[];
  /** What was typed, where it has been read already. */
  typed?: string;
}

/** One student, and the uploads that are theirs. */
export interface Author {
  /** Unique within the LMS. */
  key: string;
  /** See `ClassEntry`. */
  formerKeys?: string[];
  student: Omit<Student, 'late'>;
  uploads: Upload[];
  /** The latest is first. */
  attempts: HandIn[];
}

/** Each upload whose title can be read, with what the title says. */
export function readTitles<Title>(
  uploads: Upload[],
  read: (title: string) => Title | undefined,
): (Title & { upload: Upload })[] {
  return uploads.flatMap((upload) => {
    const title = read(upload.title.normalize());
    return title ? [{ ...title, upload }] : [];
  });
}

/** The name for a file that its title gives no name for: one picked from a student's folder. */
export function ownName({ path, isFolder }: Item): string {
  return isFolder ? '' : path.slice(path.lastIndexOf('/') + 1);
}
