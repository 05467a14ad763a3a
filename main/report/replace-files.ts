import fs from 'node:fs';
import path from 'node:path';
import { isHeld, removeUnfinished, renamePatiently, UNFINISHED } from '../storage/replace-file';
import { FileList, listFile } from './file-list';
import { copyName, exists, remove } from './out-folder';

/** An earlier file waits under this ending until all the new ones are in place. */
const SET_ASIDE = `.old${UNFINISHED}`;

export interface Replacement {
  /** The name that each new file was written under. */
  names: Map<string, string>;
  /** Earlier files that are still there, because they were edited or are in use. */
  left: string[];
}

/**
 * Replaces one set of files with another, or throws and leaves the earlier set as it was. A file
 * that Lilypad did not write, that has been edited or that Excel holds is never touched, and a new
 * one of the same name goes beside it. All names are relative to `dir`, with forward slashes.
 * @param earlier The files in `dir` that may belong to the earlier set.
 */
export async function replaceFiles(
  dir: string,
  earlier: readonly string[],
  files: ReadonlyMap<string, string | Buffer>,
): Promise<Replacement> {
  const at = (file: string): string => path.join(dir, file);
  const list = new FileList(dir);
  const replacement: Replacement = { names: new Map(), left: [] };
  const setAside: string[] = [];
  for (const file of earlier) if (file.endsWith(UNFINISHED)) remove(dir, file);
  try {
    // A full disk shows here, before anything has been moved.
    for (const [file, content] of files) {
      await fs.promises.mkdir(path.dirname(at(file)), { recursive: true });
      await fs.promises.writeFile(at(file + UNFINISHED), content);
    }
    for (const file of earlier.filter((each) => list.has(each))) {
      const isMoved = list.isUntouched(file) && (await moved(at(file), at(file + SET_ASIDE)));
      (isMoved ? setAside : replacement.left).push(file);
    }
    for (const [file, content] of files) {
      const isTaken = (name: string): boolean =>
        exists(at(name)) || (name !== file && files.has(name));
      let name = file;
      for (let copy = 2; isTaken(name); copy++) name = copyName(file, copy);
      listFile(dir, name, content, fs.statSync(at(file + UNFINISHED)).mtimeMs);
      await renamePatiently(at(file + UNFINISHED), at(name));
      replacement.names.set(file, name);
    }
  } catch (error: unknown) {
    for (const name of replacement.names.values()) fs.rmSync(at(name), { force: true });
    for (const file of setAside) await renamePatiently(at(file + SET_ASIDE), at(file));
    for (const file of files.keys()) removeUnfinished(at(file));
    throw error;
  }
  for (const file of setAside) remove(dir, file + SET_ASIDE);
  return replacement;
}

/** False if another program holds the file. */
async function moved(from: string, to: string): Promise<boolean> {
  try {
    await renamePatiently(from, to);
    return true;
  } catch (error: unknown) {
    if (isHeld(error)) return false;
    throw error;
  }
}
