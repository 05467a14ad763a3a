import { createHash } from 'node:crypto';
import { groupBy, type Group } from '../../../common/group-by';
import type { Author } from '../../lms/uploads';
import { folded } from '../files';
import { hasCode } from '../finding/find-pages';
import { isPageName, isZipName } from '../finding/source';
import { isIndex } from '../finding/survey';
import { baseName, filesOf, type Item, type Tree } from './tree';

/** What the folders of one project are called, and no student is. */
const PROJECT_PART =
  /^(dist|build|out|output|bin|src|source|public|static|www|web|html5?|app|client|server|frontend|backend|docs?|assets?|images?|img|sounds?|audio|css|js|scripts|libs?|vendor|examples?|demos?|tests?|tools|editor|templates?|platforms|ios|android|game|old|new|final|backup|release|debug|(v|version|part|step|level|lesson|chapter)[ _-]?[\d.]+)(\.zip)?$/i;
const ARCHIVE = /\.(zip|rar|7z|tgz|tar(\.\w+)?)$/i;
const DOCUMENT = /\.(pdf|docx?|url|webloc|txt)$/i;
const NOBODYS = /^(\.|(index|readme|licen[cs]e|notes?)\.\w+$)/i;
const MOST_FILES_SEARCHED = 500;

/** Whether a folder holds several students' work, and not the parts of one game. */
export async function isPlainClass(tree: Tree, items: Item[]): Promise<boolean> {
  const files = items.filter(({ isFolder }) => !isFolder).map(({ path }) => path);
  if (files.some((file) => /(^|\/)package\.json$/.test(file))) return false;
  const candidates = items.filter((item) => item.isFolder || ARCHIVE.test(item.path));
  const others = candidates.filter((item) => !PROJECT_PART.test(baseName(item)));
  const students = groupBy(others, stemOf).flatMap(byStudent);
  if (students.length < 2) return false;

  const pages = files.filter(isPageName);
  const texts = await tree.texts(pages);
  const games = pages.filter((_, index) => hasCode(texts[index] ?? ''));
  if (games.some(isIndex)) return false;
  // Each sign of a single project has to be outweighed.
  let needed = 2 + games.length;
  for (const item of candidates.filter((each) => !others.includes(each))) {
    if (await mayHoldGame(tree, item)) needed++;
  }
  for (const [item] of students) {
    if ((await mayHoldGame(tree, item)) && --needed === 0) return true;
  }
  return false;
}

export async function mayHoldGame(tree: Tree, item: Item): Promise<boolean> {
  let searched = 0;
  for await (const { path } of filesOf(tree, [{ ...item, name: '' }])) {
    if (isPageName(path) || ARCHIVE.test(path) || path.endsWith('/package.json')) return true;
    if (++searched > MOST_FILES_SEARCHED) break;
  }
  return false;
}

/** A student for each folder, archive, page or document, named after it. */
export function plainAuthors(items: Item[]): Author[] {
  const handedIn = items.filter(
    (item) => !NOBODYS.test(baseName(item)) && (item.isFolder || extensionOf(item)),
  );
  return groupBy(handedIn, stemOf).flatMap((alike) => {
    const students = byStudent(alike);
    if (students.length === 1) return [authorOf(alike)];
    const [opened] = ranked(alike);
    return students.map((same) => ({
      ...authorOf(same),
      key: keyWithCase(nameOf(same[0])),
      formerKeys: same.some((item) => item === opened) ? [stemOf(same[0])] : undefined,
    }));
  });
}

/** Of names that differ only in case, two zips are two students, but a zip and a folder are one. */
function byStudent(alike: Group<Item>): Group<Item>[] {
  const kinds = groupBy(alike, (item) => folded(extensionOf(item)));
  const areSeveral = kinds.some((sameKind) => groupBy(sameKind, nameOf).length > 1);
  return areSeveral ? groupBy(alike, nameOf) : [alike];
}

/**
 * The key of one of several students whose names differ only in case. None of them has the plain
 * key, so that nobody takes over another's marks, whatever their order and whoever came first.
 */
export function keyWithCase(name: string): string {
  const hash = createHash('sha256').update(name.normalize()).digest('hex');
  return `${folded(name)}#${hash.slice(0, 8)}`;
}

function authorOf(same: Group<Item>): Author {
  return {
    key: stemOf(same[0]),
    student: { name: nameOf(same[0]) },
    uploads: [],
    attempts: ranked(same).map((item) => ({
      id: baseName(item),
      label: baseName(item),
      parts: [{ ...item, name: item.isFolder ? '' : baseName(item) }],
      notes: [],
    })),
  };
}

/** A zip is what was handed in, where a folder of its name is someone's unpacked copy. */
function ranked(items: Item[]): Item[] {
  const games = items.filter((item) => !DOCUMENT.test(extensionOf(item)));
  return (games.length > 0 ? games : items).toSorted((a, b) => rankOf(a) - rankOf(b));
}

function rankOf({ path, isFolder }: Item): number {
  if (isFolder) return 1;
  return isZipName(path) ? 0 : 2;
}

function extensionOf({ path, isFolder }: Item): string {
  if (isFolder) return '';
  return (ARCHIVE.exec(path) ?? DOCUMENT.exec(path) ?? /\.html?$/i.exec(path))?.[0] ?? '';
}

function nameOf(item: Item): string {
  const name = baseName(item);
  return name.slice(0, name.length - extensionOf(item).length).normalize();
}

function stemOf(item: Item): string {
  return folded(nameOf(item));
}
