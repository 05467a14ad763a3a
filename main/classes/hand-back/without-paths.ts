import { homedir, tmpdir } from 'node:os';
import path from 'node:path';

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/**
 * Takes the grader's paths out of a message from the check. A path tells of the grader's computer,
 * and can name the rest of the class.
 */
export function pathRemover(paths: readonly string[]): (message: string) => string {
  const roots = [...paths, ...paths.map((each) => path.dirname(each)), homedir(), tmpdir()]
    .filter((root) => path.isAbsolute(root) && root !== path.parse(root).root)
    .sort((a, b) => b.length - a.length);
  const anyRoot = `(?:${[...new Set(roots)].map(escaped).join('|')})(?![\\p{L}\\p{N}])`;
  // A long path is quoted by its end alone.
  const quoted = new RegExp(`"(?:…|${anyRoot})[^"]*"`, 'gu');
  const bare = new RegExp(`(?<![\\p{L}\\p{N}])${anyRoot}(?:[^\\s"')]*[^\\s"').,:])?`, 'gu');
  return (message) =>
    message
      .replace(quoted, (_, at: number) => (at === 0 ? 'The submission' : 'the submission'))
      .replace(bare, '…');
}
