import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { Store } from '../../../../main/storage/store';

export const SAMPLE = fs.readFileSync(
  path.join(__dirname, '../../../fixtures/saved-data-v1.json'),
  'utf8',
);

const folders = [];

/** A data folder, whose file holds `content` if that is given. */
export function folderWith(content = undefined) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'lilypad-test-'));
  folders.push(folder);
  const file = path.join(folder, 'lilypad.json');
  if (content !== undefined) fs.writeFileSync(file, content);
  const warnings = [];
  return {
    folder,
    file,
    warnings,
    open: () => new Store(folder, (message) => warnings.push(message)),
    onDisk: () => JSON.parse(fs.readFileSync(file, 'utf8')),
  };
}

afterEach(() => {
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true });
});
