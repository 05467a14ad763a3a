import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withChange, type Change } from '../../common/marks/marks';
import { causeOf } from '../storage/failures';
import { replaceFile } from '../storage/replace-file';
import { keepAside } from '../storage/write';
import type { SavedClass } from './format';
import { BACKUP_FILE, MARKS_FILE } from './shelf';

const RETRY_MS = 2000;
const LONGEST_WAIT_MS = 100;

/** One class's marks, written whole at every change. Only the holder of the data folder may use it. */
export class MarksFile extends EventEmitter<{ trouble: [] }> {
  /** Why the latest marks are only in memory. */
  unsaved: string | undefined;
  private saving: Promise<void> | undefined;
  private writeMs = 0;
  private retry: NodeJS.Timeout | undefined;

  /** @param isDamaged The file that is there could not be read, and must be kept. */
  constructor(
    readonly folder: string,
    public data: SavedClass,
    private isDamaged = false,
  ) {
    super();
  }

  change(change: Change): Promise<void> {
    return this.set(withChange(this.data, change));
  }

  /**
   * Settles once it is on the disk or `unsaved` says why not. It first waits as long as a write
   * takes, so that on a slow disk quick keys share writes and do not queue behind them.
   */
  set(more: Partial<SavedClass>): Promise<void> {
    this.data = { ...this.data, ...more };
    return (this.saving ??= sleep(this.writeMs).then(() => {
      const startMs = performance.now();
      this.saving = undefined;
      this.save();
      this.writeMs = Math.min(LONGEST_WAIT_MS, performance.now() - startMs);
    }));
  }

  /** Returns whether it is on the disk. If not, it goes on trying. */
  save(): boolean {
    clearTimeout(this.retry);
    const before = this.unsaved;
    try {
      this.write(MARKS_FILE);
      this.unsaved = undefined;
    } catch (error: unknown) {
      this.unsaved = causeOf(error);
      this.retry = setTimeout(() => this.save(), RETRY_MS).unref();
    }
    if (this.unsaved !== before) this.emit('trouble');
    return this.unsaved === undefined;
  }

  /** Saves, and makes a second copy to fall back on should the file be damaged from outside. */
  backUp(): void {
    try {
      if (this.save()) this.write(BACKUP_FILE);
    } catch {
      // The older copy stays, and the marks themselves are saved.
    }
  }

  close(): void {
    this.backUp();
    clearTimeout(this.retry);
  }

  /** Returns its name. */
  addPicture(jpeg: Buffer): string {
    const name = `${createHash('sha256').update(jpeg).digest('hex').slice(0, 16)}.jpg`;
    const file = pictureFile(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    replaceFile(file, jpeg);
    return name;
  }

  private write(name: string): void {
    const file = path.join(this.folder, name);
    fs.mkdirSync(this.folder, { recursive: true });
    if (this.isDamaged && fs.existsSync(file)) keepAside(file);
    this.isDamaged = false;
    replaceFile(file, `${JSON.stringify(this.data, null, 1)}\n`);
  }
}

export function pictureFile(classFolder: string, name: string): string {
  return path.join(classFolder, 'pictures', name);
}
