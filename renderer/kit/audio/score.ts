import type { Instrument } from './instrument';

/** Everything that one game plays. */
export interface SoundBank {
  music: Score;
  effects: Record<string, Score>;
}

/** A tune or an effect. It is plain data, so that it can be posted to a worker. */
export interface Score {
  bpm: number;
  stepsPerBeat: number;
  stepsPerBar: number;
  /** How late every second step falls, as a share of a step: 0 is straight, 1/3 a full shuffle. */
  swing?: number;
  /** The mix is scaled until its largest sample is this, so headroom can be read from the score. */
  peak: number;
  parts: Record<string, Part>;
}

export interface Part {
  instrument: Instrument;
  /** Relative to the score's other parts. */
  level: number;
  /** How much goes to the echo, from 0 to 1. */
  echo?: number;
  /**
   * One word per step, with `|` or a new line between bars:
   *
   *     C4 F#4 Bb3    notes (C4 is middle C)
   *     C4+E4+G4      a chord
   *     x             a drum hit, or any instrument at its own pitch
   *     C4! x?        accented, soft
   *     -             holds the note before, over a bar line too
   *     .             a rest; alone in a bar, a whole bar's rest
   *
   * A part shorter than the longest repeats, and must fit it a whole number of times.
   */
  notes: string;
}
