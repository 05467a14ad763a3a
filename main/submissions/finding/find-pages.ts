import { UsageError } from '../../../common/usage-error';
import { findEntry, projectOf } from '../building/project';
import { folded, foldersUpFrom, readText, segmentsOf } from '../files';
import { whyMerelyALink, whyNoPage } from './no-game';
import { isIndex, type Survey } from './survey';
import { isUnbuilt } from './unbuilt';

/** Where projects keep their page, best first. '' stands for any other folder. */
const USUAL_FOLDERS = ['dist', 'build', '', 'www', 'public', 'src'];
const MADE_PAGE = 'index.html';

interface Candidate {
  page: string;
  hasCode: boolean;
  unbuilt: boolean;
  /** A page that a project holds but that is not its game, such as Cordova's placeholder. */
  mayBeStray: boolean;
}

/** The pages that could be the game, best first. @throws UsageError when there is none. */
export async function findPages(
  subject: string,
  root: string,
  found: Survey,
  signal?: AbortSignal,
): Promise<string[]> {
  const candidates: Candidate[] = [];
  for (const page of found.pages.toSorted(byPromise)) {
    signal?.throwIfAborted();
    candidates.push(await examine(root, page));
  }
  for (const front of candidates.filter(({ page, hasCode }) => isIndex(page) && !hasCode))
    front.hasCode = await leadsToGame(root, front.page, candidates);
  const runnable = candidates.filter(({ unbuilt }) => !unbuilt);
  const sources = candidates.filter(({ unbuilt }) => unbuilt);
  const games = runnable.filter(
    ({ hasCode, mayBeStray }) => hasCode && !(mayBeStray && sources.length > 0),
  );
  // A build that was handed in is the student's own, and so beats one of Lilypad's.
  const isBuilt =
    games.some(({ page }) => isIndex(page)) || !sources.some(({ page }) => isIndex(page));
  if (games.length > 0 && isBuilt) return withoutSubpages(games.map(({ page }) => page));

  const projects = sources.filter(({ mayBeStray }) => !mayBeStray);
  if (sources.length > 0) {
    return withoutSubpages((projects.length > 0 ? projects : sources).map(({ page }) => page));
  }
  // webpack makes a page for a project that has none.
  if (
    candidates.length === 0 &&
    (await projectOf(root, MADE_PAGE)).kind &&
    (await findEntry(root, ''))
  )
    return [MADE_PAGE];
  if (runnable.length === 0 || found.hasXcodeProject) {
    throw new UsageError(`${subject} ${await whyNoPage(root, found)}`);
  }
  const [only] = runnable.length === 1 ? runnable : [];
  const link = only && !only.hasCode && whyMerelyALink(await readText(root, only.page));
  if (link) throw new UsageError(`${subject} ${link}`);
  return withoutSubpages(runnable.map(({ page }) => page));
}

/** Whether there is a project or a page that does something, as against notes or nothing. */
export async function holdsGame(root: string, { hasPackage, pages }: Survey): Promise<boolean> {
  for (const page of pages) if (hasCode(await readText(root, page))) return true;
  return hasPackage;
}

export function hasCode(html: string): boolean {
  return /<(script|canvas|iframe)\b/i.test(html);
}

async function examine(root: string, page: string): Promise<Candidate> {
  const html = await readText(root, page);
  const mayBeStray = /(^|\/)(public|static)\/[^/]+$/i.test(page) || /\bcordova\.js/.test(html);
  return { page, hasCode: hasCode(html), mayBeStray, unbuilt: await isUnbuilt(root, page, html) };
}

/** A menu may be a page of links, with no script of its own. */
async function leadsToGame(root: string, index: string, all: Candidate[]): Promise<boolean> {
  const html = await readText(root, index);
  const links = [...html.matchAll(/href\s*=\s*["']?(?:\.\/)?([^"'#?>]+)/gi)].map(([, to]) => to);
  const isBeside = (page: string): boolean => foldersUpFrom(page)[0] === foldersUpFrom(index)[0];
  return all.some(
    ({ page, hasCode }) => hasCode && isBeside(page) && links.includes(segmentsOf(page).at(-1)),
  );
}

function byPromise(a: string, b: string): number {
  const depth = (page: string): number =>
    segmentsOf(page).filter((name) => !USUAL_FOLDERS.includes(folded(name))).length;
  const rank = (page: string): number => USUAL_FOLDERS.indexOf(usualFolderOf(page));
  return (
    Number(isIndex(b)) - Number(isIndex(a)) ||
    depth(a) - depth(b) ||
    rank(a) - rank(b) ||
    a.localeCompare(b, 'en', { numeric: true })
  );
}

function usualFolderOf(page: string): string {
  const name = folded(segmentsOf(page).at(-2) ?? '');
  return USUAL_FOLDERS.includes(name) ? name : '';
}

/** An index speaks for the pages beside and below it, except another index in a usual folder. */
function withoutSubpages(pages: string[]): string[] {
  const homes = new Set(pages.filter(isIndex).map((page) => foldersUpFrom(page)[0]));
  return pages.filter((page) => {
    if (isIndex(page) && usualFolderOf(page) !== '') return true;
    const folders = foldersUpFrom(page).slice(isIndex(page) ? 1 : 0);
    return !folders.some((folder) => homes.has(folder));
  });
}
