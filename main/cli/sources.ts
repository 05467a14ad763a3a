import { existsSync } from 'node:fs';
import path from 'node:path';
import { escapePath, globSync } from 'tinyglobby';
import { quote } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import { isAddress, WILDCARD } from '../submissions/finding/source';
import { parsePath } from './values';

/** As a dev server prints it. */
const LOCAL_ADDRESS = /^(localhost|127\.0\.0\.1):\d+(\/|$)/i;

/** What one word after `--open` names. A wildcard that matches nothing is left as it is. */
export function parseSources(text: string, cwd: string): string[] {
  const address = LOCAL_ADDRESS.test(text) ? `http://${text}` : text.trim();
  if (isAddress(address)) {
    if (!URL.canParse(address)) throw new UsageError(`${quote(text)} is not a valid address.`);
    return [new URL(address).href];
  }
  const source = parsePath(text, cwd);
  const matches = WILDCARD.test(source) && !existsSync(source) ? expand(source) : [];
  return matches.length > 0 ? matches : [source];
}

/** Windows' shells leave this to the program. Only * and ? are special, as they are there. */
function expand(pattern: string): string[] {
  const segments = pattern.split(path.sep);
  const fixed = segments.findIndex((segment) => WILDCARD.test(segment));
  const cwd = segments.slice(0, fixed).join(path.sep) + path.sep;
  const glob = segments
    .slice(fixed)
    .map((segment) => segment.replace(/[^*?]+/g, escapePath))
    .join('/');
  const caseSensitiveMatch = process.platform === 'linux';
  return globSync(glob, { cwd, onlyFiles: false, expandDirectories: false, caseSensitiveMatch })
    .map((match) => path.resolve(cwd, match))
    .sort(new Intl.Collator('en', { numeric: true }).compare);
}
