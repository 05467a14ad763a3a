import { realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { groupBy } from '../../../common/group-by';
import { oneLine } from '../../../common/text/one-line';
import { makeTempFolder } from '../../app/temp-folder';
import { folded } from '../files';
import { openSubmission } from '../finding/open';
import { isAddress, isZipName, kindOfSource } from '../finding/source';
import { numberRepeats, submissionNames } from '../names';
import { filesOfPage } from '../page-files';
import { Unpacking, ZIP_LIMITS } from '../zip/unpacking';
import { fingerprintOf } from './attempt';
import { findDownload, fromLms, visibleIn, type Download } from './download';
import type { Attempt, Class, ClassEntry } from './entry';
import { folderTree } from './folder-tree';
import { keyWithCase } from './plain';
import { surnameFirst } from './surname';
import type { Tree } from './tree';
import { zipTree } from './zip-tree';

export { attemptOf, type Attempt, type Class, type ClassEntry } from './entry';

/** More paths than this are students and not sections, and looking into each would be slow. */
const MOST_DOWNLOADS = 12;

/**
 * Lists the class in some paths or addresses, and unpacks no submission. It does not fail: what
 * cannot be opened is an entry that says why when its turn comes.
 * @param forMarking Even a lone file may be a student's, named by their LMS, as a late one is.
 */
export async function readClass(
  sources: readonly string[],
  { forMarking = false } = {},
): Promise<Class> {
  const picked = sources.length > 1 || forMarking ? await pickedFromDownload(sources) : undefined;
  if (picked) return { lms: picked.lms, entries: inOneList(picked.entries), isSingle: false };

  const names = submissionNames([...sources]);
  const downloads: (Download | undefined)[] = [];
  for (const source of sources.length <= MOST_DOWNLOADS ? sources : []) {
    downloads.push(await downloadAt(source, sources.length === 1).catch(() => undefined));
  }
  const students = sorted(downloads.flatMap((download) => download?.entries ?? []));
  const games = sources.flatMap((source, index) =>
    downloads[index] ? [] : [entryAt(source, names[index] ?? source, sources)],
  );
  return {
    lms: downloads.find(Boolean)?.lms,
    entries: distinct([...students, ...withCaseKeys(games)]),
    isSingle: sources.length === 1 && students.length === 0,
  };
}

async function downloadAt(
  source: string,
  mayBePlain: boolean,
  depth = 1,
): Promise<Download | undefined> {
  const kind = kindOfSource(source);
  if (kind !== 'zip' && kind !== 'folder') return undefined;
  const tree = kind === 'zip' ? await zipTree(source) : folderTree(source);
  const download = await findDownload(tree, { mayBePlain });
  if (download || !mayBePlain || depth >= ZIP_LIMITS.depth) return download;
  const inner = await downloadInOnlyZip(tree, depth);
  return inner && { ...inner, entries: inner.entries.map((entry) => ({ ...entry, source })) };
}

/** A download that has been zipped again. Its copy is kept for as long as Lilypad runs. */
async function downloadInOnlyZip(tree: Tree, depth: number): Promise<Download | undefined> {
  const [only, ...others] = await visibleIn(tree, '');
  if (!only || only.isFolder || !isZipName(only.path) || others.length > 0) return undefined;
  if (!tree.isZip) return downloadAt(path.join(tree.source, only.path), true, depth);
  const { folder, remove } = makeTempFolder();
  let download: Download | undefined;
  try {
    await tree.copy([{ ...only, name: 'download.zip' }], new Unpacking(folder), 'The download');
    download = await downloadAt(path.join(folder, 'download.zip'), true, depth + 1);
    return download;
  } finally {
    if (!download) await remove();
  }
}

/** An unpacked download's files, given one by one, as a wildcard or a selection gives them. */
async function pickedFromDownload(sources: readonly string[]): Promise<Download | undefined> {
  if (sources.some(isAddress)) return undefined;
  const names = submissionNames([...sources]);
  const folder = path.resolve(sources[0] ?? '', ...(names[0] ?? '').split('/').map(() => '..'));
  const uploads = names.map(async (name) => ({
    path: name,
    title: name.split('/')[0] ?? name,
    isFolder: (await stat(path.join(folder, name))).isDirectory(),
  }));
  return Promise.all(uploads)
    .then((all) => fromLms(folderTree(folder), all, { arePicked: true }))
    .catch(() => undefined);
}

function entryAt(source: string, name: string, sources: readonly string[]): ClassEntry {
  const attempt: Attempt = {
    id: 'latest',
    label: 'Latest',
    source,
    fingerprint: () => fingerprintAt(source, sources).catch(() => undefined),
    open: (signal) => openSubmission(source, signal, sources),
  };
  // As in a folder of students, so that a wildcard and its folder give the same keys.
  const key = folded(name).replace(/\.zip$/, '');
  return { key, name, reportName: name, source, attempts: [attempt] };
}

async function fingerprintAt(
  source: string,
  sources: readonly string[],
): Promise<string | undefined> {
  const kind = kindOfSource(source);
  if (kind === 'address') return undefined;
  const { dir, base } = path.parse(source);
  if (kind === 'zip') {
    return fingerprintOf(folderTree(dir), [{ path: base, isFolder: false, name: base }]);
  }
  if (kind === 'folder')
    return fingerprintOf(folderTree(source), [{ path: '', isFolder: true, name: '' }]);
  const files = await filesOfPage(source, sources);
  const parts = files.map((file) => ({ path: file, isFolder: false, name: file }));
  return fingerprintOf(folderTree(path.dirname(await realpath(source))), parts);
}

/** `Alex Kim.zip` and `alex kim.zip` get the keys that their folder would give them. */
function withCaseKeys(games: ClassEntry[]): ClassEntry[] {
  const twins = groupBy(games, ({ source }) => folded(source)).filter(
    (alike) => groupBy(alike, ({ source }) => source.normalize()).length > 1,
  );
  return games.map((entry) => {
    const first = twins.find((alike) => alike.includes(entry))?.[0];
    if (!first) return entry;
    // The names of the others have been numbered.
    const name = entry === first ? entry.name : entry.name.replace(/ \(\d+\)$/, '');
    return { ...entry, key: keyWithCase(name.replace(/\.zip$/i, '')), formerKeys: [entry.key] };
  });
}

/** Students from several places, by surname and with no two called the same. */
export function inOneList(entries: ClassEntry[]): ClassEntry[] {
  return distinct(sorted(entries));
}

function sorted(entries: ClassEntry[]): ClassEntry[] {
  if (entries.length === 0) return [];
  const order = new Intl.Collator('en', { numeric: true });
  return entries
    .map((entry) => ({ entry, sortName: surnameFirst(entry.name) }))
    .sort(
      (a, b) => order.compare(a.sortName, b.sortName) || order.compare(a.entry.key, b.entry.key),
    )
    .map(({ entry }) => entry);
}

/** Namesakes are told apart by their ids. */
function distinct(entries: ClassEntry[]): ClassEntry[] {
  const unique = (field: 'name' | 'reportName'): string[] => {
    const groups = groupBy(entries, (entry) => folded(entry[field]));
    const namesakes = new Set(groups.filter(({ length }) => length > 1).flat());
    return numberRepeats(
      entries.map((entry) => {
        const id = namesakes.has(entry) ? entry.student?.id : undefined;
        return id ? `${entry[field]} (${id})` : entry[field];
      }),
    );
  };
  const [names, reportNames] = [unique('name'), unique('reportName')];
  const keys = numberRepeats(entries.map(({ key }) => key));
  return entries.map((entry, index) => ({
    ...entry,
    key: keys[index] ?? entry.key,
    name: oneLine(names[index] ?? entry.name),
    reportName: reportNames[index] ?? entry.reportName,
  }));
}
