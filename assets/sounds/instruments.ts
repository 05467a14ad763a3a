import type { Instrument } from '../../renderer/kit/audio/instrument';

/** Harmonics that fall away as 1/n: bright, and meant to be filtered. */
export function sawtooth(harmonics: number): number[] {
  return Array.from({ length: harmonics }, (_, i) => 1 / (i + 1));
}

/** Marimba bars are carved so that their overtones lie near 4 and 10 times the note. */
export const marimba: Instrument = {
  layers: [
    { wave: [1, 0.08], level: 1, envelope: { attackS: 0.002, decayS: 0.2, releaseS: 0.35 } },
    { wave: [1], ratio: 4, level: 0.3, envelope: { attackS: 0.001, decayS: 0.045, releaseS: 0.1 } },
    {
      wave: [1],
      ratio: 9.9,
      level: 0.07,
      envelope: { attackS: 0.001, decayS: 0.012, releaseS: 0.01 },
    },
  ],
};

export const bell: Instrument = {
  layers: [
    { wave: [1, 0.15], level: 1, envelope: { attackS: 0.002, decayS: 0.3, releaseS: 0.6 } },
    {
      wave: [1],
      ratio: 2.76,
      level: 0.2,
      envelope: { attackS: 0.001, decayS: 0.07, releaseS: 0.2 },
    },
  ],
};

export const flute: Instrument = {
  layers: [
    {
      wave: [1, 0.3, 0.14, 0.04, 0.02],
      level: 1,
      envelope: { attackS: 0.025, decayS: 0.15, sustain: 0.75, releaseS: 0.08 },
      glide: [
        [0, -0.4],
        [0.04, 0],
      ],
      vibrato: { hz: 5.5, semitones: 0.16, onsetS: 0.35 },
    },
    {
      wave: 'noise',
      level: 0.2,
      envelope: { attackS: 0.01, decayS: 0.04, sustain: 0.2, releaseS: 0.05 },
      filter: { type: 'bandpass', hz: 2400, q: 1.5 },
    },
  ],
};

export const pluck: Instrument = {
  layers: [
    {
      wave: sawtooth(14),
      level: 1,
      envelope: { attackS: 0.003, decayS: 0.13, releaseS: 0.1 },
      filter: {
        type: 'lowpass',
        hz: [
          [0, 3600],
          [0.06, 1400],
          [0.25, 700],
        ],
      },
    },
  ],
};

/** Two layers a little out of tune with each other, which makes it shimmer. */
export const pad: Instrument = {
  layers: [0.998, 1.002].map((ratio, i) => ({
    wave: [1, 0.4, 0.2, 0.08, 0.04],
    ratio,
    level: i === 0 ? 0.7 : 0.3,
    envelope: { attackS: 0.09, decayS: 0.6, sustain: 0.7, releaseS: 0.2 },
  })),
};

/** The upper harmonics carry the line on small speakers, which cannot play the note itself. */
export const roundBass: Instrument = {
  layers: [
    {
      wave: [1, 0.45, 0.15],
      level: 1,
      envelope: { attackS: 0.006, decayS: 0.25, sustain: 0.3, releaseS: 0.09 },
    },
    {
      wave: [0, 0.3, 0.4, 0.3, 0.18, 0.1, 0.05],
      level: 0.8,
      envelope: { attackS: 0.004, decayS: 0.09, releaseS: 0.06 },
    },
  ],
};

export const mutedHorn: Instrument = {
  layers: [
    {
      wave: sawtooth(16),
      level: 1,
      envelope: { attackS: 0.025, decayS: 0.4, sustain: 0.4, releaseS: 0.12 },
      glide: [
        [0, -0.6],
        [0.06, 0],
      ],
      vibrato: { hz: 6, semitones: 0.35, onsetS: 0.7 },
      filter: {
        type: 'lowpass',
        hz: [
          [0, 500],
          [0.09, 1700],
          [0.35, 800],
          [0.9, 400],
        ],
        q: 1.8,
      },
    },
  ],
};

export const kick: Instrument = {
  pitchHz: 55,
  layers: [
    {
      wave: [1, 0.1],
      level: 1,
      envelope: { attackS: 0.002, decayS: 0.055, releaseS: 0.1 },
      glide: [
        [0, 22],
        [0.025, 7],
        [0.08, 0],
      ],
    },
  ],
};

export const snare: Instrument = {
  pitchHz: 196,
  layers: [
    {
      wave: 'noise',
      level: 1,
      envelope: { attackS: 0.001, decayS: 0.045, releaseS: 0.1 },
      filter: { type: 'bandpass', hz: 2600, q: 0.7 },
    },
    {
      wave: [1],
      level: 0.4,
      envelope: { attackS: 0.001, decayS: 0.025, releaseS: 0.05 },
      glide: [
        [0, 5],
        [0.02, 0],
      ],
    },
  ],
};

export const shaker: Instrument = {
  layers: [
    {
      wave: 'noise',
      level: 1,
      envelope: { attackS: 0.006, decayS: 0.028, releaseS: 0.05 },
      filter: { type: 'bandpass', hz: 7500, q: 1.4 },
    },
  ],
};

export const woodBlock: Instrument = {
  layers: [
    { wave: [1], level: 1, envelope: { attackS: 0.001, decayS: 0.022, releaseS: 0.05 } },
    {
      wave: [1],
      ratio: 2.6,
      level: 0.4,
      envelope: { attackS: 0.001, decayS: 0.009, releaseS: 0.02 },
    },
  ],
};
