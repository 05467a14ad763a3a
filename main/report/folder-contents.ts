import fs from 'node:fs';
import path from 'node:path';
import { isClutter, REPORT_LOCK } from '../submissions/files';

/** Excel and LibreOffice keep one of these beside a file that they have open. */
const OFFICE_LOCK = /^(~\$|\.~lock\.)/;

/**
 * The files under `dir`, but for what other programs leave about. Lazily, since it may be a whole
 * home folder. Links are not followed.
 */
export function* entriesOf(
  dir: string,
  prefix: string,
): Generator<{ file: string; isPlain: boolean }> {
  for (const entry of fs.readdirSync(path.join(dir, prefix), { withFileTypes: true })) {
    const file = prefix + entry.name;
    // A listing on Windows takes OneDrive's files for links, and only a closer look tells.
    const kind = entry.isSymbolicLink() ? fs.lstatSync(path.join(dir, file)) : entry;
    if (kind.isDirectory()) yield* entriesOf(dir, `${file}/`);
    else if (file !== REPORT_LOCK && !isClutter(entry.name) && !OFFICE_LOCK.test(entry.name)) {
      yield { file, isPlain: kind.isFile() };
    }
  }
}
