import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score, SoundBank } from '../../renderer/kit/audio/score';
import { bell, flute, roundBass, sawtooth } from './instruments';
import { memoryTune } from './memory-tune';
import { oneShot } from './one-shot';

/** D major pentatonic: in any order they make a melody that fits the tune. */
const ICON_NOTES = ['D5', 'E5', 'F#5', 'A5', 'B5', 'D6'];

/** A bell that is damped early, so that quick notes stay apart. */
const chime: Instrument = {
  layers: [
    { wave: [1, 0.2], level: 1, envelope: { attackS: 0.003, decayS: 0.22, releaseS: 0.16 } },
    {
      wave: [1],
      ratio: 2.76,
      level: 0.2,
      envelope: { attackS: 0.001, decayS: 0.05, releaseS: 0.1 },
    },
  ],
};

const glint: Instrument = {
  layers: [{ wave: [1], level: 1, envelope: { attackS: 0.003, decayS: 0.06, releaseS: 0.1 } }],
};

/** Two voices a semitone apart, which is what makes it rasp. */
const buzzer: Instrument = {
  layers: [1, 1.06].map((ratio) => ({
    wave: sawtooth(12),
    ratio,
    level: 1,
    envelope: { attackS: 0.005, decayS: 0.4, sustain: 0.5, releaseS: 0.05 },
    // Only a long note lasts into the fall.
    glide: [
      [0, 0],
      [0.14, 0],
      [0.7, -14],
    ],
    tremolo: { hz: 30, depth: 0.4 },
    filter: { type: 'lowpass', hz: 2200 },
  })),
};

/** Only the key's root and fifth, far above the icons' notes, so that it suits all six. */
const correct: Score = {
  bpm: 360,
  stepsPerBeat: 4,
  stepsPerBar: 3,
  peak: 0.15,
  parts: { sparkle: { instrument: glint, level: 1, notes: 'D7 A7 D8?' } },
};

/** A tritone from the key's root: the one sound that is meant to clash. */
const wrong: Score = {
  bpm: 170,
  stepsPerBeat: 4,
  stepsPerBar: 12,
  peak: 0.45,
  parts: { alarm: { instrument: buzzer, level: 1, notes: 'G#3 - . G#3! - - - - - - - -' } },
};

const round: Score = {
  bpm: 220,
  stepsPerBeat: 4,
  stepsPerBar: 6,
  peak: 0.22,
  parts: { run: { instrument: chime, level: 1, notes: 'D5 F#5 A5 D6 F#6 -' } },
};

/** D, Asus4, D. */
const record: Score = {
  bpm: 190,
  stepsPerBeat: 3,
  stepsPerBar: 9,
  peak: 0.34,
  parts: {
    call: { instrument: flute, level: 0.7, notes: 'A5 D6 F#6 E6 - A5 D6! - -' },
    harmony: { instrument: flute, level: 0.4, notes: 'F#5 A5 A5 A5 - E5 F#5+A5 - -' },
    sparkle: { instrument: bell, level: 0.3, notes: '. . . . . . D6 A6 D7' },
    bass: { instrument: roundBass, level: 0.4, notes: 'D3 - . A2 - . D3 - -' },
  },
};

export const memorySounds: SoundBank = {
  music: memoryTune,
  effects: {
    ...Object.fromEntries(
      ICON_NOTES.map((note, icon) => [
        `note-${icon}`,
        oneShot(chime, { heldS: 0.2, peak: 0.32, note }),
      ]),
    ),
    correct,
    wrong,
    round,
    record,
  },
};
