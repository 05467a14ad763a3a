import path from 'node:path';
import { findEntry, projectOf } from '../building/project';
import { foldersUpFrom, lookUp, readText } from '../files';
import { type Attributes, tagsNamed } from '../html';

const NEEDS_COMPILING = /\.(m?ts|tsx|jsx|vue|svelte)$/i;
const PLACEHOLDER = /%PUBLIC_URL%|<%=?\s*htmlWebpackPlugin/;
const PACKAGE_IMPORT = /^\s{0,20}import\s(?:[\w\s{},*$]{0,500}from)?\s?['"][@\w][\w@./-]*['"]/m;
const RELATIVE_IMPORT = /^import\s(?:[\w\s{},*$]{0,500}from)?\s?['"]\.[^'"]*['"]/m;
const MAX_SCRIPTS_READ = 10;
/** A longer page may hold a whole bundle. */
const LONGEST_TEMPLATE = 20_000;

/** Whether a browser could not run this page until it has been built. */
export async function isUnbuilt(root: string, page: string, html: string): Promise<boolean> {
  const tags = ['script', 'link', 'base'].flatMap((name) => tagsNamed(name, html));
  if (PLACEHOLDER.test(JSON.stringify(tags))) return true;

  const scripts = tagsNamed('script', html);
  const sources = scripts.filter(isRunByBrowser).flatMap(({ src }) => localPath(src) ?? []);
  if (sources.some((src) => NEEDS_COMPILING.test(src))) return true;
  // An import map, or a library that stands in for one, makes the names of packages work.
  if (/importmap/i.test(html)) return false;
  if (PACKAGE_IMPORT.test(html)) return true;

  const { folder, kind } = await projectOf(root, page);
  if (scripts.length === 0) return kind !== undefined;
  const files = await Promise.all(
    sources.slice(0, MAX_SCRIPTS_READ).map((src) => scriptFile(root, page, src)),
  );
  for (const file of files) {
    if (file && (await needsBundling(root, file, kind !== undefined))) return true;
  }
  // It names only the bundle that a build would make, or leaves webpack to add it.
  const isTemplate = kind === 'webpack' && html.length < LONGEST_TEMPLATE;
  const lacksBundle = kind && (files.length > 0 || isTemplate) && files.every((file) => !file);
  return Boolean(lacksBundle && (await findEntry(root, folder)));
}

/** @param hasBundler Then any import may be one that only a bundler can follow. */
export async function needsBundling(
  root: string,
  file: string,
  hasBundler = true,
): Promise<boolean> {
  if (NEEDS_COMPILING.test(file)) return true;
  const code = (await readText(root, file)).replace(/\/\*[^]*?(\*\/|$)/g, '');
  return PACKAGE_IMPORT.test(code) || (hasBundler && RELATIVE_IMPORT.test(code));
}

/** The file that a page's script is, from the root. */
export async function scriptFile(
  root: string,
  page: string,
  src: string,
): Promise<string | undefined> {
  for (const folder of foldersUpFrom(page).slice(0, src.startsWith('/') ? undefined : 1)) {
    const found = await lookUp(root, path.posix.join(folder, src));
    if ('real' in found) return found.actual;
  }
  return undefined;
}

/** Other types, such as `text/babel`, are compiled by a library in the page. */
export function isRunByBrowser({ type = '' }: Attributes): boolean {
  return /^(module|\w+\/javascript)?$/i.test(type);
}

export function localPath(src: string | undefined): string | undefined {
  return !src || /^(\w+:|\/\/)/.test(src) ? undefined : src.split(/[?#]/)[0];
}
