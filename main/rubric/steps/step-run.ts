import type { Frame } from '../../../common/trace';
import { isSameScreen } from '../../judge/screens';
import type { Player } from '../player';
import { TIMING_STEP_MS } from '../watching/showings';

/** One line's steps being played. It sees every moment, so it knows when each screen began. */
export class StepRun {
  /** When the latest action began. */
  actedMs = 0;

  private constructor(
    readonly player: Player,
    /** The first look at the screen that is showing. */
    public screen: Frame,
  ) {}

  static async begin(player: Player): Promise<StepRun> {
    return new StepRun(player, await player.arrive());
  }

  until(
    willDo: (frame: Frame) => boolean | Promise<boolean>,
    withinMs: number,
  ): Promise<Frame | undefined> {
    const watch = (frame: Frame): boolean | Promise<boolean> => {
      if (!isSameScreen(this.screen, frame)) this.screen = frame;
      return willDo(frame);
    };
    return this.player.until(watch, withinMs, Math.min(TIMING_STEP_MS, withinMs));
  }
}
