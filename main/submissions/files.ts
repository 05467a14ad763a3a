import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { lstat, open, readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';

const MAX_TEXT_BYTES = 1_000_000;
const CLUTTER =
  /(^|\/)((node_modules|\.git|__MACOSX)(\/|$)|\._|(\.DS_Store|Thumbs\.db|desktop\.ini|Icon\r)$)/;

/** Either of these files marks a folder as one of Lilypad's reports. */
export const REPORT_LIST = '.lilypad-report';
export const REPORT_LOCK = '.lilypad-lock';

/** This file marks a folder as a class. */
export const CLASS_FILE = 'lilypad-class.json';

export type Lookup =
  | { kind: 'missing' | 'outside' }
  | {
      kind: 'exact' | 'wrong-case';
      /** As spelled on disk, from the root. */
      actual: string;
      /** Absolute, with links followed. */
      real: string;
      isFolder: boolean;
    };

/**
 * Finds a plain file or a folder inside `root`, which must be a real path. Names are matched
 * against listings, never handed to the disk, so every disk gives the same answer about case.
 */
export async function lookUp(root: string, relative: string): Promise<Lookup> {
  const spelled: string[] = [];
  let real = root;
  try {
    for (const wanted of segmentsOf(relative)) {
      const name = closestName(wanted, await readdir(real));
      if (name === undefined) return { kind: 'missing' };
      real = await realpath(path.join(real, name));
      if (!isInside(root, real)) return { kind: 'outside' };
      spelled.push(name);
    }
    const stats = await stat(real);
    if (!stats.isFile() && !stats.isDirectory()) return { kind: 'missing' };
    const actual = spelled.join('/');
    const isExact = actual.normalize() === segmentsOf(relative).join('/').normalize();
    return { kind: isExact ? 'exact' : 'wrong-case', actual, real, isFolder: stats.isDirectory() };
  } catch {
    return { kind: 'missing' };
  }
}

/** The start of a file inside `root`, or nothing if it cannot be read. */
export async function readText(root: string, relative: string): Promise<string> {
  const found = await lookUp(root, relative);
  if (!('real' in found) || found.isFolder) return '';
  return readStart(found.real, MAX_TEXT_BYTES);
}

/** The text at the start of any file, or nothing if it cannot be read. */
export async function readStart(absolute: string, bytes: number): Promise<string> {
  const file = await open(absolute).catch(() => undefined);
  if (!file) return '';
  try {
    const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(bytes));
    return legacyHookDecode(buffer.subarray(0, bytesRead), 'utf-8');
  } finally {
    await file.close();
  }
}

/** A folder's plain files and folders, without links. */
export async function entriesIn(folder: string): Promise<{ name: string; isFolder: boolean }[]> {
  const entries = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    // A listing on Windows takes OneDrive's files for links, and only a closer look tells.
    const kind = entry.isSymbolicLink() ? await lstat(path.join(folder, entry.name)) : entry;
    if (kind.isFile() || kind.isDirectory()) {
      entries.push({ name: entry.name, isFolder: kind.isDirectory() });
    }
  }
  return entries;
}

/** Whether a path is, or is inside, something that tools and file managers leave about. */
export function isClutter(relative: string): boolean {
  return CLUTTER.test(relative);
}

export function segmentsOf(relative: string): string[] {
  return relative.split('/').filter((segment) => segment !== '' && segment !== '.');
}

/** The folder of a page and each one above it, ending with the root, which is ''. */
export function foldersUpFrom(page: string): string[] {
  const segments = segmentsOf(page);
  return segments.map((_, depth) => segments.slice(0, depth).join('/')).toReversed();
}

/** A name as a disk that ignores case and the form of accents sees it. */
export function folded(name: string): string {
  return name.normalize().toLowerCase();
}

function closestName(wanted: string, names: string[]): string | undefined {
  if (names.includes(wanted)) return wanted;
  const alike = names.filter((name) => folded(name) === folded(wanted));
  return alike.find((name) => name.normalize() === wanted.normalize()) ?? alike[0];
}

export function isInside(root: string, real: string): boolean {
  return real === root || real.startsWith(path.join(root, path.sep));
}
