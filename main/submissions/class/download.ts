import path from 'node:path';
import { attemptIn } from './attempt';
import { lmsKey, type ClassEntry, type Lms } from './entry';
import { blackboard } from './lms/blackboard';
import { brightspace } from './lms/brightspace';
import { canvas } from './lms/canvas';
import type { Author, Upload } from './lms/format';
import { moodle } from './lms/moodle';
import { isPlainClass, plainAuthors } from './plain';
import { baseName, type Item, type Tree } from './tree';

/** Canvas's names are the least distinctive, so it is tried last. */
const FORMATS = [moodle, blackboard, brightspace, canvas];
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
  for (const format of FORMATS) {
    const authors = await format.authors(uploads, tree);
    const claimed = new Set(authors.flatMap((author) => author.uploads));
    const named = [...claimed].filter(({ title }) => !ASSET.test(title));
    const rest = uploads.filter((upload) => !claimed.has(upload));
    // Work that came by e-mail, say, and was put with the rest.
    const strays = plainAuthors(rest);
    if (named.length === 0 || named.length < strays.length) continue;
    const isGame = rest.some(({ title }) => /^(index\.html?|package\.json)$/i.test(title));
    if (format === canvas && isGame && authors.length < 2) continue;

    const entries = authors.flatMap((author) => {
      const [{ parts, notes } = { parts: [], notes: [] }] = author.attempts;
      const picked = arePicked ? (parts[0] ?? notes[0] ?? author.uploads[0])?.path : undefined;
      return entryOf(tree, author, format.lms, picked);
    });
    return {
      lms: format.lms,
      entries: [...entries, ...strays.flatMap((author) => entryOf(tree, author))],
    };
  }
  return undefined;
}

function entryOf(tree: Tree, author: Author, lms?: Lms, picked?: string): ClassEntry[] {
  const { key, name, id } = author;
  const [latest, ...earlier] = author.attempts.map((handed) =>
    attemptIn(tree, { ...handed, isUpload: lms !== undefined }),
  );
  if (!latest) return [];
  return [
    {
      key: lms ? lmsKey(lms, key) : key,
      name,
      reportName: picked ?? name.replaceAll('/', ' '),
      source: path.join(tree.source, picked ?? ''),
      student: { name, id, late: latest.late },
      attempts: [latest, ...earlier],
    },
  ];
}
