import type { Motion } from './chain';

export interface Cue {
  startMs: number;
  /** Part of the scene's entrance, as opposed to an effect. */
  entrance?: boolean;
  onEnd?(): void;
}

interface Playing extends Cue {
  endMs: number;
  show(timeMs: number): void;
}

/** Plays motions on the match's time. With reduced motion, each goes straight to its end. */
export class Animator {
  private playing: Playing[] = [];

  constructor(private readonly reducedMotion: () => boolean) {}

  get busy(): boolean {
    return this.playing.length > 0;
  }

  get entering(): boolean {
    return this.playing.some(({ entrance }) => entrance);
  }

  play<Key extends string>(
    motion: Motion<Key>,
    apply: (values: Record<Key, number>) => void,
    cue: Cue,
  ): void {
    const { startMs } = cue;
    const skipped = this.reducedMotion();
    this.playing.push({
      ...cue,
      endMs: skipped ? startMs : startMs + motion.durationMs,
      show: (timeMs) => {
        apply(motion.at(skipped ? Infinity : timeMs - startMs));
      },
    });
  }

  show(timeMs: number): void {
    for (const playing of this.playing) {
      playing.show(timeMs);
      if (timeMs >= playing.endMs) playing.onEnd?.();
    }
    this.playing = this.playing.filter(({ endMs }) => timeMs < endMs);
  }
}
