import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The files at or under a path, in a stable order. A path that is gone has none.
 * @param {string} path
 * @returns {{ path: string, size: number, mtimeMs: number }[]}
 */
export function filesUnder(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory()) return [{ path, size: stats.size, mtimeMs: stats.mtimeMs }];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}
