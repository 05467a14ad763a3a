import type { Unpacking } from '../zip/unpacking';

/** A file or a folder of a download. */
export interface Item {
  /** From the download's root, with forward slashes. */
  path: string;
  isFolder: boolean;
}

/** An item of one submission. */
export interface Part extends Item {
  /** Its path in the submission. A folder's contents may go at the root, which is ''. */
  name: string;
}

/** A download, which reads the same whether it is zipped or unpacked. */
export interface Tree {
  /** Its path on the disk. */
  source: string;
  isZip: boolean;
  /** What a folder holds, without clutter. */
  list(folder: string): Promise<Item[]>;
  /** The start of each file, or nothing for one that cannot be read. */
  texts(files: string[]): Promise<string[]>;
  sizeOf(file: string): Promise<number>;
  /** A file's CRC-32, which a zip knows without unpacking. */
  checksum(file: string): Promise<number>;
  copy(files: Part[], unpacking: Unpacking, subject: string): Promise<void>;
}

export const MOST_TEXT_BYTES = 100_000;

export function baseName({ path }: Item): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** Every file of these parts, shallowest first. */
export async function* filesOf(tree: Tree, parts: readonly Part[]): AsyncGenerator<Part> {
  const waiting = [...parts];
  for (const part of waiting) {
    if (!part.isFolder) {
      yield part;
      continue;
    }
    for (const item of await tree.list(part.path)) {
      waiting.push({ ...item, name: [part.name, baseName(item)].filter(Boolean).join('/') });
    }
  }
}
