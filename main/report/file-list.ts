import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { REPORT_LIST } from '../submissions/files';
import { replaceFile } from '../storage/replace-file';

/** Earlier versions listed only a file's name, just before writing it. */
const WRITING_MS = 3000;

function checksumOf(content: string | Buffer): string {
  return createHash('sha1').update(content).digest('base64url');
}

function lineFor(file: string, content: string | Buffer, mtimeMs: number): string {
  return `${file}\t${checksumOf(content)}\t${mtimeMs}`;
}

/** Notes a file before it is put in place. Several processes may do so at once. */
export function listFile(dir: string, file: string, content: string | Buffer, time: number): void {
  fs.appendFileSync(path.join(dir, REPORT_LIST), `${lineFor(file, content, time)}\n`);
}

/** What Lilypad has written in a folder. It tells even half a report from the user's own work. */
export class FileList {
  private readonly lines = new Map<string, string[]>();
  private readonly writtenMs: number;

  /** @param only The one file that will be asked about, which saves sorting a class's thousands. */
  constructor(
    private readonly dir: string,
    only = '',
  ) {
    const list = path.join(dir, REPORT_LIST);
    const stats = fs.lstatSync(list, { throwIfNoEntry: false });
    this.writtenMs = stats?.mtimeMs ?? 0;
    for (const line of stats?.isFile() ? fs.readFileSync(list, 'utf8').split(/\r?\n/) : []) {
      if (!line.startsWith(only)) continue;
      const [file = ''] = line.split('\t');
      const earlier = this.lines.get(file.normalize());
      if (earlier) earlier.push(line);
      else this.lines.set(file.normalize(), [line]);
    }
  }

  has(file: string): boolean {
    return this.lines.has(file.normalize());
  }

  /** Whether a file that exists is just as Lilypad wrote it. */
  isUntouched(file: string): boolean {
    return this.lineOf(file) !== undefined;
  }

  /** Forgets the other files. */
  keepOnly(files: string[]): void {
    const lines = files.flatMap((file) => this.lineOf(file) ?? []);
    const list = path.join(this.dir, REPORT_LIST);
    if (lines.length > 0) replaceFile(list, `${lines.join('\n')}\n`);
    else fs.rmSync(list, { force: true });
  }

  private lineOf(file: string): string | undefined {
    const lines = this.lines.get(file.normalize());
    if (!lines) return undefined;
    const { mtimeMs } = fs.statSync(path.join(this.dir, file));
    // A disk that keeps only whole seconds can hide an edit, which is likeliest in a spreadsheet.
    const known = !file.endsWith('.csv') && lines.find((line) => line.endsWith(`\t${mtimeMs}`));
    if (known) return known;
    const line = lineFor(file, fs.readFileSync(path.join(this.dir, file)), mtimeMs);
    const [, checksum] = line.split('\t');
    const isSame = (old: string): boolean =>
      old.includes('\t') ? old.split('\t')[1] === checksum : mtimeMs < this.writtenMs + WRITING_MS;
    return lines.some(isSame) ? line : undefined;
  }
}
