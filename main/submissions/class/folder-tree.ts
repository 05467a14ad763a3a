import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import { CLASS_FILE, entriesIn, isClutter, readStart, REPORT_LIST, REPORT_LOCK } from '../files';
import { MOST_TEXT_BYTES, type Tree } from './tree';

/** Links are not followed, and Lilypad's own reports and classes are passed over. */
export function folderTree(source: string): Tree {
  const onDisk = (file: string): string => path.join(source, file);
  const chunksOf = (file: string): AsyncIterable<Buffer> => createReadStream(onDisk(file));
  const isOurs = (folder: string): boolean =>
    [REPORT_LIST, REPORT_LOCK, CLASS_FILE].some((mark) => existsSync(onDisk(`${folder}/${mark}`)));
  const sizeOf = async (file: string): Promise<number> => (await stat(onDisk(file))).size;
  return {
    source,
    isZip: false,
    async list(folder) {
      const entries = await entriesIn(onDisk(folder)).catch(() => []);
      return entries
        .filter(({ name }) => !isClutter(name))
        .map(({ name, isFolder }) => ({ path: path.posix.join(folder, name), isFolder }))
        .filter((item) => !item.isFolder || !isOurs(item.path));
    },
    async texts(files, mostBytes = MOST_TEXT_BYTES) {
      const texts: string[] = [];
      for (const file of files) texts.push(await readStart(onDisk(file), mostBytes));
      return texts;
    },
    sizeOf,
    async checksum(file) {
      let checksum = 0;
      for await (const chunk of chunksOf(file)) checksum = crc32(chunk, checksum);
      return checksum;
    },
    async copy(files, unpacking, subject) {
      const incoming = files.map(async ({ path: file, name }) => ({
        name,
        size: await sizeOf(file),
        chunks: () => chunksOf(file),
      }));
      await unpacking.write(await Promise.all(incoming), subject);
    },
  };
}
