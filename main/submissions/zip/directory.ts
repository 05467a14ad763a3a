import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import { type Entry, getFileNameLowLevel, type ZipFile } from 'yauzl';
import { UsageError } from '../../../common/usage-error';
import { quote } from '../../../common/text/wording';
import { isClutter } from '../files';

const UTF8_FLAG = 0x800;
const DOS_FOLDER = 0x10;
const UNIX_TYPE = { mask: 0o170000, unstated: 0, file: 0o100000 };

export interface ZippedFile {
  /** Relative, with forward slashes, and certain not to escape. */
  name: string;
  entry: Entry;
}

export interface Directory {
  files: ZippedFile[];
  /** Those that the zip lists, which may be empty. */
  folders: string[];
}

export function tooManyEntries(subject: string, limit: number): UsageError {
  return new UsageError(
    `${subject} has more than ${limit.toLocaleString('en')} entries, the limit.`,
  );
}

/** What is worth unpacking. Links and clutter are left out, and do not count toward the limit. */
export async function readDirectory(
  zip: ZipFile,
  subject: string,
  limit: number,
  signal?: AbortSignal,
): Promise<Directory> {
  const files: ZippedFile[] = [];
  const folders: string[] = [];
  for await (const entry of zip.eachEntry()) {
    signal?.throwIfAborted();
    const written = nameOf(entry);
    if (isClutter(written)) continue;
    const name = path.posix.normalize(written);
    if (/^(\/.|[a-z]:|\.\.(\/|$))/i.test(name)) {
      throw new UsageError(`${subject} has a path that escapes its folder: ${quote(name)}.`);
    }
    if (/^[./]\/?$/.test(name)) continue;
    const { externalFileAttributes: attributes } = entry;
    const type = (attributes >>> 16) & UNIX_TYPE.mask;
    if (name.endsWith('/') || attributes & DOS_FOLDER) folders.push(name.replace(/\/$/, ''));
    else if (type === UNIX_TYPE.unstated || type === UNIX_TYPE.file) files.push({ name, entry });
    if (files.length + folders.length > limit) throw tooManyEntries(subject, limit);
  }
  return { files, folders };
}

/** macOS writes UTF-8 without saying so, and real CP437 is almost never valid UTF-8. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const flags = generalPurposeBitFlag | (isUtf8(fileNameRaw) ? UTF8_FLAG : 0);
  return getFileNameLowLevel(flags, fileNameRaw, extraFields, false);
}
