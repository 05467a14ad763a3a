import path from 'node:path';
import { lmsKey, type Lms } from '../../lms/adapter';
import { ADAPTERS } from '../../lms/adapters';
import type { Author, Upload } from '../../lms/uploads';
import { withEarlierFiles } from './additions';
import { attemptIn } from './attempt';
import type { ClassEntry } from './entry';
import { isPlainClass, plainAuthors } from './plain';
import { baseName, type Item, type Tree } from './tree';

/** A game's tile_1_2_left.png is named just as an upload to Canvas is. */
const ASSET = /\.(png|jpe?g|gif|svg|webp|mp3|wav|ogg|m4a|json|m?js|css)$/i;
const MOST_WRAPPERS = 4;

export interface Download {
  lms?: Lms;
  entries: ClassEntry[];
}

/** Looks under wrapping folders. There is no download in what is one game. */
export async function findDownload(
  tree: Tree,
  { mayBePlain }: { mayBePlain: boolean },
): Promise<Download | undefined> {
  let folder = '';
  for (let depth = 0; depth <= MOST_WRAPPERS; depth++) {
    const items = await visibleIn(tree, folder);
    const uploads = items.map((item) => ({ ...item, title: baseName(item) }));
    const download = await fromLms(tree, uploads);
    if (download) return download;
    if (mayBePlain && (await isPlainClass(tree, items))) {
      return { entries: plainAuthors(items).flatMap((author) => entryOf(tree, author)) };
    }
    const [only, ...others] = items;
    if (!only?.isFolder || others.length > 0) break;
    folder = only.path;
  }
  return undefined;
}

export async function visibleIn(tree: Tree, folder: string): Promise<Item[]> {
  return (await tree.list(folder)).filter((item) => !baseName(item).startsWith('.'));
}

/** @param arePicked Each was opened by its own path, which its report is then named after. */
export async function fromLms(
  tree: Tree,
  uploads: Upload[],
  { arePicked } = { arePicked: false },
): Promise<Download | undefined> {
  for (const adapter of Object.values(ADAPTERS)) {
    const { lms } = adapter;
    const authors = await adapter.authors(uploads, tree);
    const claimed = new Set(authors.flatMap((author) => author.uploads));
    const named = [...claimed].filter(({ title }) => !ASSET.test(title));
    const rest = uploads.filter((upload) => !claimed.has(upload));
    // Work that came by e-mail, say, and was put with the rest.
    const strays = plainAuthors(rest);
    if (named.length === 0 || named.length < strays.length) continue;
    const isGame = rest.some(({ title }) => /^(index\.html?|package\.json)$/i.test(title));
    if (lms === 'Canvas' && isGame && authors.length < 2) continue;

    const entries: ClassEntry[] = [];
    for (const author of authors) {
      const [{ parts, notes } = { parts: [], notes: [] }] = author.attempts;
      const picked = arePicked ? (parts[0] ?? notes[0] ?? author.uploads[0])?.path : undefined;
      const attempts = adapter.keepsEarlierUploads
        ? await withEarlierFiles(tree, author.attempts)
        : author.attempts;
      entries.push(...entryOf(tree, { ...author, attempts }, lms, picked));
    }
    return { lms, entries: [...entries, ...strays.flatMap((author) => entryOf(tree, author))] };
  }
  return undefined;
}

function entryOf(tree: Tree, author: Author, lms?: Lms, picked?: string): ClassEntry[] {
  const { key, formerKeys, student } = author;
  const { name } = student;
  const [latest, ...earlier] = author.attempts.map((handed) =>
    attemptIn(tree, { ...handed, isUpload: lms !== undefined }),
  );
  if (!latest) return [];
  return [
    {
      key: lms ? lmsKey(lms, key) : key,
      formerKeys,
      lms,
      name,
      reportName: picked ?? name.replaceAll('/', ' '),
      source: path.join(tree.source, picked ?? ''),
      student: { ...student, late: latest.late },
      attempts: [latest, ...earlier],
    },
  ];
}
