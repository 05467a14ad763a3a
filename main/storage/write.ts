import fs from 'node:fs';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { causeOf } from './failures';
import type { SavedData } from './format';
import { LARGEST_FILE_BYTES, LARGEST_FILE_MB } from './read';

export function writeSavedFile(file: string, data: SavedData): void {
  const text = `${JSON.stringify(data, null, 2)}\n`;
  if (Buffer.byteLength(text) > LARGEST_FILE_BYTES) {
    throw new Error(`it would be larger than ${LARGEST_FILE_MB} MB`);
  }
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // The library misses a short write, as on a nearly full disk, and would put half a file in
  // place. So Node fills the temporary file, and the library flushes and renames it.
  writeFileAtomic.sync(file, '', {
    tmpfileCreated: (temporary: string) => {
      fs.writeFileSync(temporary, text);
    },
  });
}

/** Renames a damaged file, and returns its new path. */
export function keepAside(file: string): string {
  const { dir, name, ext } = path.parse(file);
  const time = new Date().toISOString().replace(/[-:]|\..*/g, '');
  for (let count = 1; ; count++) {
    const aside = path.join(dir, `${name}.damaged-${time}-${count}${ext}`);
    if (fs.existsSync(aside)) continue;
    fs.renameSync(file, aside);
    return aside;
  }
}

/** A kill in mid-write leaves a temporary file: the file's name, a dot and a 32-bit hash. */
export function removeLeftovers(file: string): void {
  const { dir, base } = path.parse(file);
  try {
    for (const name of fs.readdirSync(dir)) {
      // Short numbers and dates are how people name their backups.
      const hash = name.startsWith(`${base}.`) ? name.slice(base.length + 1) : '';
      if (/^(?!20\d{6}$)\d{7,10}$/.test(hash)) fs.rmSync(path.join(dir, name));
    }
  } catch {
    // Leftovers do no harm, and a folder that cannot be changed is reported on saving.
  }
}

/** Creates the folder if need be. Returns why nothing can be written in it, if that is so. */
export function prepareFolder(folder: string): string | undefined {
  try {
    fs.mkdirSync(folder, { recursive: true });
    // Permission bits tell nothing of a full disk, nor of access on Windows.
    fs.rmdirSync(fs.mkdtempSync(path.join(folder, 'probe-')));
    return undefined;
  } catch (error: unknown) {
    return causeOf(error);
  }
}
