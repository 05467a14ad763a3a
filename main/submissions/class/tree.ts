import type { Item, Part, Texts } from '../../lms/uploads';
import type { Unpacking } from '../zip/unpacking';

export type { Item, Part };

/** A download, which reads the same whether it is zipped or unpacked. */
export interface Tree extends Texts {
  /** Its path on the disk. */
  source: string;
  isZip: boolean;
  /** What a folder holds, without clutter. */
  list(folder: string): Promise<Item[]>;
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
