import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../common/usage-error';
import { hasEnded, THIS_PROCESS } from '../app/processes';
import { REPORT_LOCK } from '../submissions/files';
import { codeOf } from '../storage/failures';

const TOUCH_MS = 5000;
/** Its holder's id may have gone to another process, or be on another computer. */
const STALE_MS = 120_000;

export function refuseIfLocked(dir: string): void {
  if (isLocked(path.join(dir, REPORT_LOCK))) throw refusal(dir);
}

/** Keeps other checks out of a folder until the result is called, or the process ends. */
export function lockOutFolder(dir: string): () => void {
  const lock = path.join(dir, REPORT_LOCK);
  const isNew = fs.mkdirSync(dir, { recursive: true }) !== undefined;
  if (fs.existsSync(lock) && !isLocked(lock)) fs.rmSync(lock, { force: true });
  try {
    fs.writeFileSync(lock, THIS_PROCESS, { flag: 'wx' });
  } catch (error: unknown) {
    throw codeOf(error) === 'EEXIST' ? refusal(dir) : error;
  }
  const touch = (): void => fs.utimes(lock, new Date(), new Date(), () => undefined);
  const touching = setInterval(touch, TOUCH_MS).unref();
  const unlock = (): void => {
    clearInterval(touching);
    process.off('exit', unlock);
    try {
      fs.rmSync(lock);
      if (isNew) fs.rmdirSync(dir);
    } catch {
      // The folder stays if anything was written in it, and a lock that stays goes stale.
    }
  };
  process.on('exit', unlock);
  return unlock;
}

function isLocked(lock: string): boolean {
  try {
    const isFresh = Date.now() - fs.statSync(lock).mtimeMs < STALE_MS;
    return isFresh && !hasEnded(fs.readFileSync(lock, 'utf8'));
  } catch {
    return false;
  }
}

function refusal(dir: string): UsageError {
  return new UsageError(
    `Another check is already writing to ${dir}. Wait for it, or choose another folder.`,
  );
}
