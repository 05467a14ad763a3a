import type { Clock } from './clock';

/** Runs frames for as long as each asks for another, then sleeps until it is woken. */
export class FrameLoop {
  private requested = false;
  private lastMs: number | undefined;

  constructor(
    private readonly clock: Clock,
    private readonly frame: (elapsedMs: number) => boolean,
  ) {}

  readonly wake = (): void => {
    if (this.requested) return;
    this.requested = true;
    this.clock.requestFrame((nowMs) => {
      this.requested = false;
      const lastMs = this.lastMs ?? nowMs;
      this.lastMs = Math.max(nowMs, lastMs);
      if (this.frame(this.lastMs - lastMs)) this.wake();
      // Time spent asleep is nobody's.
      else this.lastMs = undefined;
    });
  };
}
