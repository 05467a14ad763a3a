import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { replaceFile } from '../storage/replace-file';

export function pictureFile(classFolder: string, name: string): string {
  return path.join(classFolder, 'pictures', name);
}

/** Keeps a picture that a grader has attached to a line, and returns its name. */
export function addPicture(classFolder: string, jpeg: Buffer): string {
  const name = `${createHash('sha256').update(jpeg).digest('hex').slice(0, 16)}.jpg`;
  const file = pictureFile(classFolder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  replaceFile(file, jpeg);
  return name;
}
