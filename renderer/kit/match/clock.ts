/** The one source of time for rules and animation. Tests hand in one that they step. */
export interface Clock {
  requestFrame(frame: (nowMs: number) => void): void;
}

/** A covered or minimised window may get no frames, and waits in real time must still end. */
const FRAMELESS_TICK_MS = 100;

export const displayClock: Clock = {
  requestFrame(frame) {
    const tick = (nowMs: number): void => {
      cancelAnimationFrame(request);
      clearTimeout(timer);
      frame(nowMs);
    };
    const request = requestAnimationFrame(tick);
    const timer = setTimeout(() => {
      tick(performance.now());
    }, FRAMELESS_TICK_MS);
  },
};
