import path from 'node:path';
import type { Submission } from '../finding/open';
import { filesOfPage } from '../page-files';

/** Whether a file inside the root, given by its real path, is the submission's to read. */
export type Owns = (real: string) => Promise<boolean>;

export const OWNS_ALL: Owns = () => Promise.resolve(true);

/** Installed libraries are nobody's work, so no list of files has them and any page may use them. */
export function isAmong(files: readonly string[], root: string, real: string): boolean {
  const segments = path.relative(root, real).split(path.sep);
  return segments.includes('node_modules') || files.includes(segments.join('/'));
}

export function ownershipOf({ source, root, otherSources }: Submission): Owns {
  if (!otherSources) return OWNS_ALL;
  let files: string[] = [];
  let listing: Promise<string[]> | undefined;
  return async (real) => {
    if (isAmong(files, root, real)) return true;
    // Listed again, because its author may have added the file while the page is open.
    listing ??= filesOfPage(source, otherSources).finally(() => (listing = undefined));
    files = await listing.catch(() => files);
    return isAmong(files, root, real);
  };
}
