import type { Clock } from '../../../../renderer/kit/match/clock';

/** A clock that moves only when told to. */
export class SteppedClock implements Clock {
  nowMs = 0;
  waiting: ((nowMs: number) => void)[] = [];

  requestFrame(frame: (nowMs: number) => void): void {
    this.waiting.push(frame);
  }

  tick(elapsedMs: number): void {
    this.nowMs += elapsedMs;
    for (const frame of this.waiting.splice(0)) frame(this.nowMs);
  }

  /** Returns how long it took. */
  runUntil(fps: number, done: () => boolean, limitMs = 120_000): number {
    const startMs = this.nowMs;
    while (!done()) {
      if (this.nowMs - startMs > limitMs) throw new Error(`Still waiting after ${limitMs} ms`);
      this.tick(1000 / fps);
    }
    return this.nowMs - startMs;
  }
}
