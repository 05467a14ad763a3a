import path from 'node:path';
import { quotePath } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import { isClassFolder } from './class-file';
import {
  addDownload,
  addGradebook,
  chooseColumn,
  confirmRubric,
  createClass,
} from './class-folder';
import type { Download } from './downloads';
import { listClasses } from './find-class';
import type { KnownClasses } from './known-classes';
import { migrate } from './migration';
import { isOldClass, readOldClass } from './old-format';

/** What the grader has brought to a class. */
export interface Additions {
  download?: Download;
  /** A built-in rubric's name, or a file's path. A class that exists must have this one. */
  rubric?: string;
  gradebook?: string;
  /** The gradebook's column, as typed. */
  column?: string;
}

/** A name for the class in some paths, until the grader gives it one. */
export function nameOfDownload(sources: readonly string[]): string {
  const [first = '', second] = sources;
  const name = path.basename(second === undefined ? first : path.dirname(first));
  return name.replace(/\.zip$/i, '') || first;
}

export function holdsClass(folder: string): boolean {
  return isClassFolder(folder) || isOldClass(folder);
}

async function upToDate(
  folder: string,
  known: KnownClasses,
  download?: Download,
): Promise<{ folder: string; notices: string[] }> {
  if (isClassFolder(folder)) return { folder, notices: [] };
  const old = readOldClass(folder);
  const migrated = listClasses(known).classes.find((each) => each.migratedFrom === old.checksum);
  return migrated ? { folder: migrated.folder, notices: [] } : migrate(old, known, download);
}

/**
 * Makes the class in this folder, or adds to the one that is there. It is the one way in, for the
 * desk and the command line alike.
 * @returns The class's folder, which is another if it had to be migrated.
 * @throws UsageError
 */
export async function prepareClass(
  wanted: string,
  { download, rubric, gradebook, column }: Additions,
  known: KnownClasses,
): Promise<{ folder: string; notices: string[] }> {
  let [folder, notices]: [string, string[]] = [wanted, []];
  if (holdsClass(wanted)) {
    ({ folder, notices } = await upToDate(wanted, known, download));
    if (rubric !== undefined) confirmRubric(folder, rubric);
    if (download) notices.push(...(await addDownload(folder, download)));
  } else if (download && rubric !== undefined) {
    await createClass(folder, rubric, download);
    known.remember({ folder });
  } else {
    throw new UsageError(
      `There is no class in ${quotePath(folder)}. To make one there, give --open and --rubric too.`,
    );
  }
  if (gradebook !== undefined) addGradebook(folder, gradebook);
  if (column !== undefined) chooseColumn(folder, column);
  return { folder, notices };
}
