import path from 'node:path';
import { entriesIn, isClutter, REPORT_LIST } from '../files';
import { isPageName, isZipName } from './source';

const LIMITS = { folders: 3000, pages: 200, pagesPerFolder: 30, others: 200 };
const NEVER_THE_GAME =
  /^(\..*|__MACOSX|node_modules|bower_components|coverage|Pods|DerivedData|.*\.(xcodeproj|xcworkspace|xcassets))$/i;

export interface Survey {
  pages: string[];
  zips: string[];
  /** The first of the files that are neither. */
  others: string[];
  hasXcodeProject: boolean;
  hasPackage: boolean;
}

export function isIndex(page: string): boolean {
  return /(^|\/)index\.html?$/i.test(page);
}

/** What a folder holds, shallowest first and with bounded effort. Links are not followed. */
export async function survey(root: string, signal?: AbortSignal): Promise<Survey> {
  const found: Survey = {
    pages: [],
    zips: [],
    others: [],
    hasXcodeProject: false,
    hasPackage: false,
  };
  const folders = [''];
  for (const folder of folders) {
    signal?.throwIfAborted();
    if (found.pages.length >= LIMITS.pages) break;
    const entries = await entriesIn(path.join(root, folder)).catch((error: unknown) => {
      if (folder === '') throw error;
      return [];
    });
    if (folder !== '' && entries.some(({ name }) => name === REPORT_LIST)) continue;
    const pages: string[] = [];
    for (const entry of entries) {
      const relative = path.posix.join(folder, entry.name);
      if (/\.(xcodeproj|xcworkspace|swift)$/i.test(entry.name)) found.hasXcodeProject = true;
      if (NEVER_THE_GAME.test(entry.name) || isClutter(entry.name)) continue;
      if (entry.isFolder && folders.length < LIMITS.folders) folders.push(relative);
      if (entry.isFolder) continue;
      if (isPageName(entry.name)) pages[isIndex(entry.name) ? 'unshift' : 'push'](relative);
      else if (isZipName(entry.name)) found.zips.push(relative);
      else if (found.others.length < LIMITS.others) found.others.push(relative);
      if (entry.name === 'package.json') found.hasPackage = true;
    }
    found.pages.push(...pages.slice(0, LIMITS.pagesPerFolder));
  }
  return found;
}
