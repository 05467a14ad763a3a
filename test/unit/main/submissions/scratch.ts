import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export type Files = Record<string, string | Buffer>;

const made: string[] = [];
afterEach(() => made.splice(0).forEach((folder) => rmSync(folder, { recursive: true })));

/** A temporary folder with these files, removed after the test. */
export function folderWith(files: Files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'lilypad-test-')));
  made.push(folder);
  write(folder, files);
  return folder;
}

export function write(folder: string, files: Files) {
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
}
