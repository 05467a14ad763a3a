import type { Observation } from '../judge/rules';
import { memoryCap } from '../page/memory-cap';

export class TooMuchMemory extends Error {
  override readonly name = 'TooMuchMemory';

  get observation(): Observation {
    return { rule: 'too-much-memory', message: this.message };
  }
}

/**
 * Gives up on a check as soon as one of its pages is stopped for its memory. It is for a process
 * that runs one game, and exits soon after this fails: `work` is abandoned, not ended.
 * @throws TooMuchMemory
 */
export function withinMemoryCap<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (why: string): void => reject(new TooMuchMemory(why));
    memoryCap.once('exceeded', giveUp);
    work.then(resolve, reject).finally(() => memoryCap.off('exceeded', giveUp));
  });
}
