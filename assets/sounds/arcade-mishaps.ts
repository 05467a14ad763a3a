import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score } from '../../renderer/kit/audio/score';
import { oneShot } from './one-shot';
import { phrase } from './phrase';

const water: Instrument = {
  pitchHz: 300,
  layers: [
    // The plop.
    {
      wave: [1],
      level: 0.6,
      envelope: { attackS: 0.003, decayS: 0.06, releaseS: 0.05 },
      glide: [
        [0, -5],
        [0.1, 16],
      ],
    },
    // The spray.
    {
      wave: 'noise',
      level: 2,
      envelope: { attackS: 0.02, decayS: 0.17, releaseS: 0.25 },
      tremolo: { hz: 17, depth: 0.35 },
      filter: {
        type: 'bandpass',
        hz: [
          [0, 900],
          [0.08, 3000],
          [0.55, 1100],
        ],
        q: 1.2,
      },
    },
  ],
};

const slideWhistle: Instrument = {
  pitchHz: 1319,
  layers: [
    {
      wave: [1, 0.1],
      level: 1,
      envelope: { attackS: 0.015, decayS: 0.5, sustain: 0.7, releaseS: 0.12 },
      glide: [
        [0, 0],
        [0.06, 2],
        [0.65, -24],
      ],
      vibrato: { hz: 11, semitones: 0.8, onsetS: 0.2 },
    },
  ],
};

const bonk: Instrument = {
  pitchHz: 165,
  layers: [
    {
      wave: [1, 0.5, 0.25],
      level: 1,
      envelope: { attackS: 0.002, decayS: 0.06, releaseS: 0.08 },
      glide: [
        [0, 9],
        [0.025, 0],
      ],
    },
  ],
};

const croak: Instrument = {
  layers: [
    {
      wave: [1, 0.3, 0.3, 0.15, 0.1],
      level: 1,
      envelope: { attackS: 0.008, decayS: 0.2, sustain: 0.6, releaseS: 0.04 },
      tremolo: { hz: 38, depth: 0.7 },
    },
  ],
};

const jaws: Instrument = {
  pitchHz: 82,
  layers: [
    // The teeth.
    {
      wave: 'noise',
      level: 3,
      envelope: { attackS: 0.001, decayS: 0.025, releaseS: 0.03 },
      filter: { type: 'bandpass', hz: 1500, q: 2 },
    },
    // The growl.
    {
      wave: [0.5, 0.7, 0.5, 0.45, 0.4, 0.3, 0.3, 0.25, 0.2],
      level: 0.8,
      envelope: { attackS: 0.01, decayS: 0.12, releaseS: 0.08 },
      glide: [
        [0, 5],
        [0.15, -3],
      ],
    },
  ],
};

const snake: Instrument = {
  layers: [
    {
      wave: 'noise',
      level: 1,
      envelope: { attackS: 0.04, decayS: 0.4, sustain: 0.6, releaseS: 0.18 },
      filter: {
        type: 'bandpass',
        hz: [
          [0, 5000],
          [0.5, 6800],
        ],
        q: 3,
      },
    },
  ],
};

const alarm: Instrument = {
  layers: [
    {
      wave: [1, 0.25, 0.1],
      level: 1,
      envelope: { attackS: 0.003, decayS: 0.2, sustain: 0.6, releaseS: 0.03 },
    },
  ],
};

/** The ways to lose a life that the simple game lacks. Each has its own register and rhythm. */
export const mishaps: Record<string, Score> = {
  splash: oneShot(water, { heldS: 0.4, peak: 0.44 }),
  swept: oneShot(slideWhistle, { heldS: 0.58, peak: 0.26 }),
  bank: oneShot(bonk, { heldS: 0.14, peak: 0.45 }),
  taken: phrase(croak, { notes: 'G4 - . E4 - - -', stepS: 0.06, peak: 0.34 }),
  chomp: phrase(jaws, { notes: 'x - . x! - -', stepS: 0.075, peak: 0.45 }),
  hiss: oneShot(snake, { heldS: 0.45, peak: 0.32 }),
  'time-up': phrase(alarm, { notes: 'B6 E6 B6 E6 B6 E6 B6 E6 - -', stepS: 0.065, peak: 0.22 }),
};
