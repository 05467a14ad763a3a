import { setTimeout as sleep } from 'node:timers/promises';
import type { Sight } from '../../../common/sight';
import { emptyTrace, type Move, type Trace } from '../../../common/trace';
import type { Input } from '../../page/input';
import type { Phone } from '../../phone/phone';
import { Driver } from '../../play/driver';
import { MOST_STEPS } from '../format/schema';

/** In wall time. A touch may take its button away at once, so the screen is known beforehand. */
const LOOK_EVERY_MS = 120;

/** Notes what a person does on a phone, as a trace with one frame from just before each move. */
export class Recorder {
  private readonly driver: Driver;
  private readonly trace: Trace;
  private readonly stopping = new AbortController();
  private sight: Sight | undefined;
  private finger: Extract<Move, { kind: 'touch' }> | undefined;
  /** Game time, which the wall's is not while the game is paused or slowed. */
  private clock = { gameMs: 0, wallMs: performance.now() };

  /** @param pace Game time for each unit of wall time, just now. */
  constructor(
    private readonly phone: Phone,
    private readonly pace: () => number,
  ) {
    this.driver = new Driver(phone);
    this.trace = emptyTrace(phone.framing.view);
    phone.page.on('input', this.note);
    phone.once('closed', () => this.stopping.abort());
    void this.keepLooking();
  }

  async stop(): Promise<Trace> {
    this.stopping.abort();
    this.phone.page.off('input', this.note);
    // The screen may have changed since the last look, and the run expects the one it ended on.
    this.sight = await this.look();
    this.addFrame();
    return this.trace;
  }

  private nowMs(): number {
    const wallMs = performance.now();
    this.clock = { wallMs, gameMs: this.clock.gameMs + (wallMs - this.clock.wallMs) * this.pace() };
    return this.clock.gameMs;
  }

  /** Returns its time. No two share one, even while the game is paused. */
  private addFrame(): number {
    const { frames } = this.trace;
    const ms = Math.max(this.nowMs(), (frames.at(-1)?.ms ?? 0) + 1);
    if (this.sight) frames.push({ ...this.sight, ms });
    return ms;
  }

  private readonly note = (input: Input): void => {
    const { finger, phone } = this;
    const { moves } = this.trace;
    // Each move may be a wait and an action, and the last step is an expectation.
    const hasRoom = this.sight && 2 * moves.length < MOST_STEPS - 2;
    if ('key' in input) {
      if (hasRoom && input.type === 'keyDown' && !input.command && !input.alt)
        moves.push({ atMs: this.addFrame(), kind: 'key', key: input.key, holdMs: 0 });
      return;
    }
    const point = { x: input.x / phone.scale, y: input.y / phone.scale + phone.framing.view.y };
    if (hasRoom && input.type === 'mouseDown' && input.held) {
      this.finger = { atMs: this.addFrame(), kind: 'touch', points: [point], restMs: 0 };
      moves.push(this.finger);
    } else if (input.type === 'mouseUp' && finger) {
      finger.points.push(point);
      finger.restMs = Math.max(0, this.nowMs() - finger.atMs) / finger.points.length;
      this.finger = undefined;
    }
  };

  /** A page that is loading has nothing to show yet, and the last sight stands. */
  private look(): Promise<Sight | undefined> {
    return this.driver.look().catch(() => this.sight);
  }

  private async keepLooking(): Promise<void> {
    while (!this.stopping.signal.aborted) {
      this.sight = await this.look();
      this.nowMs();
      await sleep(LOOK_EVERY_MS);
    }
  }
}
