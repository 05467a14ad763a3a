import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score, SoundBank } from '../../renderer/kit/audio/score';
import { froggerTune } from './frogger-tune';
import { bell, flute, marimba, mutedHorn, pluck, roundBass, sawtooth } from './instruments';
import { oneShot } from './one-shot';

const boing: Instrument = {
  pitchHz: 349,
  layers: [
    {
      wave: [1, 0.3, 0.12],
      level: 1,
      envelope: { attackS: 0.004, decayS: 0.09, releaseS: 0.06 },
      glide: [
        [0, 0],
        [0.05, 12],
        [0.14, 19],
      ],
      vibrato: { hz: 32, semitones: 1.1, onsetS: 0.06 },
    },
  ],
};

/** It swells and drops in pitch as it passes. Laptops play its harmonics, not the note itself. */
const engine: Instrument = {
  pitchHz: 98,
  layers: [
    {
      wave: [0.4, 0.8, 0.9, 0.7, 0.5, 0.35, 0.22, 0.12],
      level: 1,
      envelope: { attackS: 0.13, decayS: 0.25, releaseS: 0.22 },
      glide: [
        [0, 1],
        [0.13, 2],
        [0.26, -2],
        [0.44, -3],
      ],
      tremolo: { hz: 27, depth: 0.4 },
      filter: {
        type: 'lowpass',
        hz: [
          [0, 350],
          [0.13, 700],
          [0.44, 300],
        ],
      },
    },
    {
      wave: 'noise',
      level: 2,
      envelope: { attackS: 0.15, decayS: 0.15, releaseS: 0.22 },
      filter: {
        type: 'bandpass',
        hz: [
          [0, 600],
          [0.14, 800],
          [0.44, 400],
        ],
        q: 2,
      },
    },
  ],
};

const crash: Instrument = {
  pitchHz: 62,
  layers: [
    // The thud.
    {
      wave: [1, 0.4, 0.2],
      level: 0.7,
      envelope: { attackS: 0.002, decayS: 0.1, releaseS: 0.2 },
      glide: [
        [0, 19],
        [0.05, 5],
        [0.2, -3],
      ],
    },
    // The crunch.
    {
      wave: 'noise',
      level: 2.4,
      envelope: { attackS: 0.001, decayS: 0.1, releaseS: 0.2 },
      tremolo: { hz: 43, depth: 0.75 },
      filter: {
        type: 'bandpass',
        hz: [
          [0, 3000],
          [0.1, 1700],
          [0.35, 600],
        ],
        q: 0.9,
      },
    },
    // A falling squelch, which keeps it comic.
    {
      wave: sawtooth(8),
      ratio: 8,
      level: 0.25,
      envelope: { attackS: 0.01, decayS: 0.09, releaseS: 0.1 },
      glide: [
        [0, 3],
        [0.25, -17],
      ],
    },
  ],
};

// The jingles may play over the tune, so they are in its key and its relative minor.
const win: Score = {
  bpm: 200,
  stepsPerBeat: 3,
  stepsPerBar: 6,
  peak: 0.45,
  parts: {
    melody: { instrument: marimba, level: 0.8, notes: 'F5 A5 C6 Bb5 D6 F6 | E6 C6 E6 F6! - - | .' },
    song: {
      instrument: flute,
      level: 0.4,
      notes: 'A5 - - Bb5 - - | C6 - G5 A5+C6 - - | - - - - . .',
    },
    sparkle: { instrument: bell, level: 0.3, notes: '. | . . . F6 A6 C7 | F7 - - - - -' },
    chords: {
      instrument: pluck,
      level: 0.2,
      notes: 'A4+C5 - . Bb4+D5 - . | G4+E5 - . F4+A4+C5 - - | .',
    },
    bass: {
      instrument: roundBass,
      level: 0.35,
      notes: 'F3 - . Bb2 - . | C3 - . F2 - - | - - - . . .',
    },
  },
};

const lose: Score = {
  bpm: 120,
  stepsPerBeat: 4,
  stepsPerBar: 8,
  peak: 0.38,
  parts: {
    melody: {
      instrument: mutedHorn,
      level: 1,
      notes: 'A4 - F4 - Bb4 G4 E4 C#4 | D4 - - - - - - .',
    },
    third: { instrument: mutedHorn, level: 0.4, notes: 'F4 - D4 - D4 - A3 - | F3 - - - - - - .' },
    bass: { instrument: roundBass, level: 0.55, notes: 'D3 - - . G2 - A2 - | D2 - - - - - . .' },
  },
};

export const froggerSounds: SoundBank = {
  music: froggerTune,
  effects: {
    hop: oneShot(boing, { heldS: 0.11, peak: 0.27 }),
    car: oneShot(engine, { heldS: 0.22, peak: 0.25 }),
    hit: oneShot(crash, { heldS: 0.25, peak: 0.46 }),
    win,
    lose,
  },
};
