/** An instrument is a few layers that sound together. */
export interface Instrument {
  /** What `x` plays. Middle C if left out. */
  pitchHz?: number;
  layers: Layer[];
}

export interface Layer {
  /** The strengths of harmonics 1, 2, 3 and so on (`[1]` is a sine), or white noise. */
  wave: number[] | 'noise';
  level: number;
  /** Times the note's frequency: for the overtones of bars and bells, or for detuning. */
  ratio?: number;
  envelope: Envelope;
  /** Semitones away from the note. */
  glide?: Curve;
  /** It grows to its full depth over `onsetS`. */
  vibrato?: { hz: number; semitones: number; onsetS: number };
  /** Flutters the loudness, as in an engine or a croak. `depth` is from 0 to 1. */
  tremolo?: { hz: number; depth: number };
  filter?: Filter;
}

export interface Envelope {
  attackS: number;
  /** The time in which the level falls about two thirds of the way to `sustain`. */
  decayS: number;
  /** From 0 (the default, for anything struck or plucked) to 1. */
  sustain?: number;
  /** How long the sound may go on after its written length. */
  releaseS: number;
}

export interface Filter {
  type: 'lowpass' | 'bandpass' | 'highpass';
  hz: number | Curve;
  /** Resonance; there is none at the default, 0.7. */
  q?: number;
}

/** Points joined by straight lines, in time order from the note's start. The last value holds. */
export type Curve = [seconds: number, value: number][];
