import { type FileHandle, mkdir, open } from 'node:fs/promises';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import sanitize from 'sanitize-filename';
import type { Entry, ZipFile } from 'yauzl';
import { UsageError } from '../../../common/usage-error';
import { segmentsOf } from '../files';
import { readDirectory, tooManyEntries } from './directory';
import { withZip } from './reader';

/** For one submission, over all its levels. */
export const ZIP_LIMITS = { gigabytes: 1, entries: 50_000, depth: 3 };

const STORED_OR_DEFLATED = [0, 8];
/** How a disk turns down a name, or one that it takes for another's. */
const BAD_NAME = /^(EINVAL|EILSEQ|ENAMETOOLONG|EISDIR|ENOTDIR|EEXIST|ERR_INVALID_ARG_VALUE)$/;

/** A file that is to be written. */
export interface Incoming {
  /** From the submission's root. */
  name: string;
  size: number;
  chunks(): AsyncIterable<Buffer>;
}

/** Fills one submission's folder. It writes plain files only, so no link can lead out of it. */
export class Unpacking {
  /** The files that this computer cannot hold under their names. */
  readonly lost: string[] = [];
  private readonly folders = new Set<string>();
  private files = 0;
  private bytes = 0;

  constructor(
    readonly root: string,
    readonly signal?: AbortSignal,
  ) {}

  /** @param folder Where its files go, from the root. */
  unzip(file: string, subject: string, folder = ''): Promise<void> {
    return withZip(file, subject, async (zip) => {
      const { files } = await readDirectory(zip, subject, ZIP_LIMITS.entries, this.signal);
      const incoming = files.map(({ name, entry }) =>
        fromZip(zip, entry, subject, path.posix.join(folder, name)),
      );
      await this.write(incoming, subject);
    });
  }

  /** Refuses files that would pass a limit before any of them is written. */
  async write(files: Incoming[], subject: string): Promise<void> {
    for (const file of files) this.count(file, subject);
    for (const file of files) {
      this.signal?.throwIfAborted();
      const handle = await this.create(file.name);
      if (!handle) {
        this.lost.push(file.name);
        continue;
      }
      try {
        for await (const chunk of file.chunks()) {
          this.signal?.throwIfAborted();
          await handle.appendFile(chunk);
        }
      } finally {
        await handle.close();
      }
    }
  }

  private count({ name, size }: Incoming, subject: string): void {
    this.bytes += size;
    if (this.bytes > ZIP_LIMITS.gigabytes * 1e9) {
      throw new UsageError(
        `${subject} unpacks to more than ${ZIP_LIMITS.gigabytes} GB, the limit.`,
      );
    }
    // Folders that are only implied count too: a few very deep paths could make millions.
    for (let up = path.posix.dirname(name); up !== '.' && !this.folders.has(up);) {
      this.folders.add(up);
      up = path.posix.dirname(up);
    }
    if (Math.max(++this.files, this.folders.size) > ZIP_LIMITS.entries) {
      throw tooManyEntries(subject, ZIP_LIMITS.entries);
    }
  }

  private async create(name: string): Promise<FileHandle | undefined> {
    if (segmentsOf(name).includes('..')) return undefined;
    // Windows would take some of these for a device, or a hidden stream of another file.
    const isForbidden = (segment: string): boolean => sanitize(segment) !== segment;
    if (process.platform === 'win32' && segmentsOf(name).some(isForbidden)) return undefined;
    const target = path.join(this.root, name);
    try {
      await mkdir(path.dirname(target), { recursive: true });
      return await open(target, 'w');
    } catch (error: unknown) {
      if (BAD_NAME.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
      throw error;
    }
  }
}

/** @throws UsageError if the entry is of a kind that cannot be read. */
export function fromZip(zip: ZipFile, entry: Entry, subject: string, name: string): Incoming {
  const refusal = (cause: string): UsageError =>
    new UsageError(`${subject} ${cause}. Unpack it and open the folder.`);
  if (entry.isEncrypted()) throw refusal('is encrypted');
  if (!STORED_OR_DEFLATED.includes(entry.compressionMethod)) {
    throw refusal('uses compression other than Deflate');
  }
  return {
    name,
    size: entry.uncompressedSize,
    async *chunks() {
      let checksum = 0;
      for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
        checksum = crc32(chunk, checksum);
        yield chunk;
      }
      if (checksum !== entry.crc32) throw new Error('Wrong checksum');
    },
  };
}
