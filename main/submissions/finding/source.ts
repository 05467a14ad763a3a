import { type Stats, statSync } from 'node:fs';
import { UsageError } from '../../../common/usage-error';
import { quotePath } from '../../../common/text/wording';

export const SOURCE_CHOICES = 'a folder, an HTML file, a zip or an http(s) address';

export const WILDCARD = /[*?]/;

export function isPageName(name: string): boolean {
  return /\.html?$/i.test(name);
}

export function isZipName(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isAddress(source: string): boolean {
  return /^https?:\/\//i.test(source);
}

/** @throws UsageError when the path is none of these. */
export function kindOfSource(source: string): 'folder' | 'page' | 'zip' | 'address' {
  if (isAddress(source)) return 'address';
  const stats = statsOf(source);
  if (stats.isDirectory()) return 'folder';
  if (stats.isFile() && isPageName(source)) return 'page';
  if (stats.isFile() && isZipName(source)) return 'zip';
  throw new UsageError(`${quotePath(source)} is not ${SOURCE_CHOICES}.`);
}

function statsOf(source: string): Stats {
  try {
    return statSync(source);
  } catch (error: unknown) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const absence = WILDCARD.test(source) ? 'matches nothing' : 'does not exist';
    const cause = ['EACCES', 'EPERM'].includes(code) ? 'cannot be read' : absence;
    throw new UsageError(`${quotePath(source)} ${cause}. Use ${SOURCE_CHOICES}.`);
  }
}
