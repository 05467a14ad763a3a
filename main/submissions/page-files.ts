import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { folderTree } from './class/folder-tree';
import { baseName, type Item, type Tree } from './class/tree';
import { isInside, readStart } from './files';
import { isAddress, isPageName } from './finding/source';
import { isIndex } from './finding/survey';
import { Mentions } from './mentions';

/** What a grader keeps beside a class: gradebooks, rubrics, downloads and written work. */
const PAPERWORK = /\.([ct]sv|xls\w?|ods|numbers|ya?ml|pdf|docx?|odt|zip|rar|7z|tgz|tar(\.\w+)?)$/i;
/** Files that can name other files. */
const CODE = /\.(html?|[cm]?[jt]sx?|css|json|xml|svg|fnt|atlas|tm[xj]|gltf|obj|mtl|webmanifest)$/i;
/** An engine's code has every common word and extension in it, and names none of a game's files. */
const ENGINE = /(^|\/)(phaser|pixi|p5|howler|jquery|three|kaboom|kaplay|matter|tone)\b[^/]*\.js$/i;
/** A page may lie in a home folder. */
const MOST_ITEMS = 20_000;
const MOST_CODE_BYTES = 20_000_000;

/**
 * The files of a submission that is a page: all that it is served, that its source view shows, and
 * that its fingerprint covers. They are sorted, include the page, and start at its real folder.
 *
 * A page that shares its folder with other submissions has the files that its code names, but never
 * another page or the grader's paperwork. A lone page has everything beside it, except the pages
 * and paperwork that its code does not name. Neither has Lilypad's reports.
 *
 * @param otherSources The paths or addresses of the rest of the class. The page may be among them.
 */
export async function filesOfPage(
  page: string,
  otherSources: readonly string[],
): Promise<string[]> {
  const { dir: root, base: name } = path.parse(await realpath(page));
  const others = await sourcesInside(root, otherSources);
  others.delete(name);
  const tree = listedOnce(folderTree(root));
  const isShared = others.size > 0;

  const isPrivate = async (file: string): Promise<boolean> =>
    isPageName(file) || (PAPERWORK.test(file) && !(await isTileMap(tree, file)));
  const isForbidden = async ({ path: file, isFolder }: Item): Promise<boolean> =>
    isShared && (others.has(file) || (!isFolder && (await isPrivate(file))));
  const named = await filesNamedBy(name, tree, isForbidden);
  const rest = isShared
    ? []
    : await walk(tree, async (item) => item.isFolder || !(await isPrivate(item.path)));
  return [...new Set([...named, ...rest])].sort();
}

/** From `root`, with forward slashes. */
async function sourcesInside(root: string, sources: readonly string[]): Promise<Set<string>> {
  const paths = sources.filter((source) => !isAddress(source));
  const reals = await Promise.all(paths.map((each) => realpath(each).catch(() => root)));
  const inside = reals.filter((real) => real !== root && isInside(root, real));
  return new Set(inside.map((real) => path.relative(root, real).replaceAll(path.sep, '/')));
}

/** The page, the files that it names, the files that those name, and so on. */
async function filesNamedBy(
  page: string,
  tree: Tree,
  isForbidden: (item: Item) => Promise<boolean>,
): Promise<Set<string>> {
  const mentions = new Mentions();
  const isNamed = (item: Item): boolean =>
    item.isFolder
      ? mentions.hasFolder(baseName(item))
      : // The address of a folder stands for its index.
        mentions.hasFile(baseName(item)) || (item.path.includes('/') && isIndex(item.path));
  const files = new Set<string>();
  for (let fresh = [page]; fresh.length > 0;) {
    for (const file of fresh) {
      files.add(file);
      if (!CODE.test(file) || ENGINE.test(file)) continue;
      const bytes = Math.min(await tree.sizeOf(file).catch(() => 0), MOST_CODE_BYTES);
      mentions.add(await readStart(path.join(tree.source, file), bytes));
    }
    const found = await walk(tree, async (item) => isNamed(item) && !(await isForbidden(item)));
    fresh = found.filter((file) => !files.has(file));
  }
  return files;
}

/** The files that are wanted, in the folders that are wanted, shallowest first. */
async function walk(tree: Tree, isWanted: (item: Item) => Promise<boolean>): Promise<string[]> {
  const files: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    if (files.length + folders.length > MOST_ITEMS) break;
    for (const item of await tree.list(folder)) {
      if (await isWanted(item)) (item.isFolder ? folders : files).push(item.path);
    }
  }
  return files;
}

function listedOnce(tree: Tree): Tree {
  const lists = new Map<string, Promise<Item[]>>();
  const list = (folder: string): Promise<Item[]> => {
    const items = lists.get(folder) ?? tree.list(folder);
    lists.set(folder, items);
    return items;
  };
  return { ...tree, list };
}

/** A level saved as CSV is only numbers, where a gradebook has at least a heading. */
async function isTileMap(tree: Tree, file: string): Promise<boolean> {
  return /\.csv$/i.test(file) && /^[\d\s,-]+$/.test((await tree.texts([file])).join());
}
