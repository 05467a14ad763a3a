import path from 'node:path';
import sanitize from 'sanitize-filename';
import truncate from 'truncate-utf8-bytes';
import { folded, foldersUpFrom, segmentsOf } from './files';
import { isAddress } from './finding/source';

/** What a class's folder holds besides the reports. */
const CLASS_FILES =
  /^(index\.(html|csv|json)|(marks|gradebook)\.csv|feedback(\.zip)?|\.lilypad-\w+)(\/|$)/i;
/** Disks allow 255, and a number may have to be added. */
const MAX_NAME_BYTES = 240;

/** Each path from the folder that they all share, with forward slashes. */
export function belowSharedFolder(files: readonly string[]): string[] {
  const paths = files.map((file) => path.resolve(file).split(path.sep).filter(Boolean));
  const [first = []] = paths;
  const shared = first.findIndex((segment, depth) =>
    paths.some((other) => other[depth] !== segment || depth === other.length - 1),
  );
  // Paths on two Windows drives share nothing, and a folder cannot be called "C:".
  return paths.map((each) =>
    each
      .slice(shared)
      .join('/')
      .replace(/^([a-z]):\//i, '$1/'),
  );
}

/** Names each by its path below the folder that they share. No two differ only in case. */
export function submissionNames(sources: string[]): string[] {
  const below = belowSharedFolder(sources.filter((source) => !isAddress(source)));
  const nameOf = (source: string): string =>
    isAddress(source)
      ? source.replace(/^\w+:\/\/([^/@]*@)?|\/$/g, '')
      : (below.shift() ?? '') || '/';
  return numberRepeats(sources.map(nameOf));
}

/** A relative folder for each name's report: all distinct, and none inside another. */
export function reportFolders(names: string[]): string[] {
  const folders = names.map(folderFor);
  return numberRepeats(folders, folders.flatMap(foldersUpFrom));
}

/** As close to the name as Windows allows. Only `reportFolders` can keep a whole class's apart. */
export function folderFor(name: string): string {
  const folder = segmentsOf(name).map(safeSegment).join('/') || '_';
  return CLASS_FILES.test(folder) ? `_${folder}` : folder;
}

function safeSegment(segment: string): string {
  // It is given a forbidden character, the dots and spaces at the end, or a device's name.
  const replacement = (unsafe: string): string =>
    /^[a-z]{3}/i.test(unsafe) ? `_${unsafe}` : `${unsafe.slice(0, -1)}_`;
  return sanitize(truncate(segment, MAX_NAME_BYTES), { replacement });
}

/** Adds " (2)" and so on to a repeat, without taking a name that a later one really has. */
export function numberRepeats(names: string[], reserved: string[] = []): string[] {
  const taken = new Set(reserved.map(folded));
  const given = new Set(names.map(folded));
  return names.map((name) => {
    let unique = name;
    for (let n = 2; taken.has(folded(unique)) || (n > 2 && given.has(folded(unique))); n++) {
      unique = `${name} (${n})`;
    }
    taken.add(folded(unique));
    return unique;
  });
}
