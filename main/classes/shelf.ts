import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import type { RecentClass } from '../../common/bridge/desk';
import { editedLines } from '../../common/marks/lines';
import { marksOf } from '../../common/marks/marks';
import { standingOf } from '../../common/marks/standing';
import { identity, savedClass, VERSION, type Identity, type SavedClass } from './format';

export const MARKS_FILE = 'marks.json';
export const BACKUP_FILE = 'marks.backup.json';

/** One class's folder in the data folder. */
export interface Shelved {
  folder: string;
  savedMs: number;
  /** Absent if neither the file nor its backup can be read. */
  identity?: Identity;
  /** Absent too if it is from a newer Lilypad. */
  saved?: SavedClass;
  isFromBackup?: boolean;
}

export function shelfIn(dataFolder: string): string {
  return path.join(dataFolder, 'classes');
}

function read(file: string): Pick<Shelved, 'identity' | 'saved'> | undefined {
  try {
    const json: unknown = JSON.parse(legacyHookDecode(fs.readFileSync(file), 'utf-8'));
    const known = z.parse(identity, json);
    return {
      identity: known,
      saved: known.version > VERSION ? undefined : z.parse(savedClass, json),
    };
  } catch {
    return undefined;
  }
}

function changedMs(file: string): number | undefined {
  try {
    return fs.statSync(file).mtimeMs;
  } catch {
    return undefined;
  }
}

/** Every class that has been at the desk, the latest first. Each is read only when it is reached. */
export function* shelvedClasses(dataFolder: string): Generator<Shelved> {
  const shelf = shelfIn(dataFolder);
  const dated = (fs.existsSync(shelf) ? fs.readdirSync(shelf) : []).flatMap((name) => {
    const folder = path.join(shelf, name);
    const savedMs =
      changedMs(path.join(folder, MARKS_FILE)) ?? changedMs(path.join(folder, BACKUP_FILE));
    return savedMs === undefined ? [] : [{ folder, savedMs }];
  });
  for (const place of dated.sort((a, b) => b.savedMs - a.savedMs)) {
    const own = read(path.join(place.folder, MARKS_FILE));
    yield { ...place, ...(own ?? read(path.join(place.folder, BACKUP_FILE))), isFromBackup: !own };
  }
}

export function recentClasses(dataFolder: string, most: number): RecentClass[] {
  const recent: RecentClass[] = [];
  for (const { folder, savedMs, saved } of shelvedClasses(dataFolder)) {
    if (saved && recent.push({ id: path.basename(folder), savedMs, ...progressOf(saved) }) >= most)
      break;
  }
  return recent;
}

function progressOf(saved: SavedClass): Omit<RecentClass, 'id' | 'savedMs'> {
  const { name, rubric, roster, place, edits } = saved;
  const lines = editedLines(rubric.lines, edits);
  const present = roster.filter(({ absent }) => !absent);
  const standings = present.map((student) =>
    standingOf(student, lines, marksOf(saved, student.key)),
  );
  return {
    name,
    rubric: rubric.name,
    marked: standings.filter(({ state }) => state === 'marked').length,
    students: present.length,
    at: place?.hidesNames ? undefined : present.find(({ key }) => key === place?.key)?.name,
  };
}
