import type { Handed } from '../attempt';
import type { Lms } from '../entry';
import type { Item, Tree } from '../tree';

/** An item at the top of a download, or one below it that was picked out by name. */
export interface Upload extends Item {
  /** The name that the LMS gave it, or gave its folder. */
  title: string;
}

/** One student, and the uploads that are theirs. */
export interface Author {
  key: string;
  name: string;
  id?: string;
  uploads: Upload[];
  /** The latest is first. */
  attempts: Omit<Handed, 'isUpload'>[];
}

/** How an LMS names the files in its bulk download. */
export interface Format {
  lms: Lms;
  /** Passes over the uploads that are not named its way. */
  authors(uploads: Upload[], tree: Tree): Author[] | Promise<Author[]>;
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
