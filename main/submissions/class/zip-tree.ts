import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import type { Entry, ZipFile } from 'yauzl';
import { quotePath } from '../../../common/text/wording';
import { UsageError } from '../../../common/usage-error';
import { readDirectory, tooManyEntries } from '../zip/directory';
import { withZip } from '../zip/reader';
import { fromZip } from '../zip/unpacking';
import { MOST_TEXT_BYTES, type Item, type Tree } from './tree';

/** A download holds a whole class. Each submission has its own limits too. */
export const MOST_DOWNLOAD_ENTRIES = 300_000;

/** Reads only the zip's directory. @throws UsageError if that is damaged. */
export async function zipTree(source: string, signal?: AbortSignal): Promise<Tree> {
  const title = quotePath(source);
  const { mtimeMs } = await stat(source);
  const { files, folders } = await withZip(source, title, (zip) =>
    readDirectory(zip, title, MOST_DOWNLOAD_ENTRIES, signal),
  );
  const entries = new Map(files.map(({ name, entry }) => [name, entry]));
  const contents = new Map<string, Item[]>([['.', []]]);
  const addFolder = (deepest: string): void => {
    const missing: string[] = [];
    for (let up = deepest; !contents.has(up); up = path.posix.dirname(up)) missing.push(up);
    for (const folder of missing.reverse()) {
      contents.set(folder, []);
      contents.get(path.posix.dirname(folder))?.push({ path: folder, isFolder: true });
    }
    if (contents.size > MOST_DOWNLOAD_ENTRIES) throw tooManyEntries(title, MOST_DOWNLOAD_ENTRIES);
  };
  folders.forEach(addFolder);
  for (const file of entries.keys()) {
    addFolder(path.posix.dirname(file));
    contents.get(path.posix.dirname(file))?.push({ path: file, isFolder: false });
  }

  const entryOf = (file: string): Entry => {
    const entry = entries.get(file);
    if (!entry) throw new Error(`${file} is not in the zip`);
    return entry;
  };
  return {
    source,
    isZip: true,
    list: (folder) => Promise.resolve(contents.get(folder || '.') ?? []),
    texts: (wanted, mostBytes = MOST_TEXT_BYTES) =>
      withZip(source, title, async (zip) => {
        const texts: string[] = [];
        for (const file of wanted) {
          texts.push(await startOf(zip, entryOf(file), mostBytes).catch(() => ''));
        }
        return texts;
      }),
    sizeOf: (file) => Promise.resolve(entryOf(file).uncompressedSize),
    checksum: (file) => Promise.resolve(entryOf(file).crc32),
    async copy(parts, unpacking, subject) {
      if ((await stat(source).catch(() => undefined))?.mtimeMs !== mtimeMs) {
        throw new UsageError('The download has been moved or replaced. Open it again.');
      }
      await withZip(source, subject, (zip) =>
        unpacking.write(
          parts.map((part) => fromZip(zip, entryOf(part.path), subject, part.name)),
          subject,
        ),
      );
    },
  };
}

async function startOf(zip: ZipFile, entry: Entry, mostBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of fromZip(zip, entry, '', '').chunks()) {
    chunks.push(chunk);
    if ((size += chunk.length) >= mostBytes) break;
  }
  return legacyHookDecode(Buffer.concat(chunks), 'utf-8');
}
