import { createReadStream } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { fromRandomAccessReaderPromise, RandomAccessReader, type ZipFile } from 'yauzl';
import { UsageError } from '../../../common/usage-error';

const BLOCK_BYTES = 2 ** 17;

/** yauzl goes to the disk twice for each name, which takes seconds over a node_modules. */
class BlockReader extends RandomAccessReader {
  private block = Buffer.alloc(0);
  private blockStart = 0;

  constructor(
    private readonly file: string,
    private readonly handle: FileHandle,
  ) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    if (!this.holds(start, end)) return createReadStream(this.file, { start, end: end - 1 });
    return Readable.from(this.block.subarray(start - this.blockStart, end - this.blockStart));
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null, bytesRead?: number) => void,
  ): void {
    const give = (): void => {
      const from = position - this.blockStart;
      done(null, this.block.copy(buffer, offset, from, from + length));
    };
    if (this.holds(position, position + length)) {
      give();
      return;
    }
    const block = Buffer.allocUnsafe(Math.max(length, BLOCK_BYTES));
    this.handle.read(block, 0, block.length, position).then(({ bytesRead }) => {
      this.block = block.subarray(0, bytesRead);
      this.blockStart = position;
      give();
    }, done);
  }

  private holds(start: number, end: number): boolean {
    return start >= this.blockStart && end <= this.blockStart + this.block.length;
  }
}

/**
 * Holds the zip open only while it is used, so that Windows lets it be moved or replaced.
 * @param subject What messages call the zip.
 */
export async function withZip<T>(
  file: string,
  subject: string,
  use: (zip: ZipFile) => Promise<T>,
): Promise<T> {
  const handle = await open(file);
  let zip: ZipFile | undefined;
  try {
    // The limits rest on declared sizes, so an entry is cut off as soon as it outgrows its own.
    const options = { autoClose: false, decodeStrings: false, validateEntrySizes: true };
    const { size } = await handle.stat();
    zip = await fromRandomAccessReaderPromise(new BlockReader(file, handle), size, options);
    return await use(zip);
  } catch (error: unknown) {
    if (error instanceof UsageError || (error as NodeJS.ErrnoException).syscall) throw error;
    const cause = zip
      ? 'is damaged: its contents do not match its directory'
      : 'is not a zip, or is damaged or cut short';
    throw new UsageError(`${subject} ${cause}.`);
  } finally {
    await handle.close();
  }
}
