import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score } from '../../renderer/kit/audio/score';
import { kick, pluck, roundBass, shaker } from './instruments';

/** It slides into each note with no strike, so that it is never taken for an icon's bell. */
const theremin: Instrument = {
  layers: [
    {
      wave: [1, 0.18, 0.06],
      level: 1,
      envelope: { attackS: 0.12, decayS: 0.8, sustain: 0.6, releaseS: 0.3 },
      glide: [
        [0, -0.5],
        [0.1, 0],
      ],
      vibrato: { hz: 4.8, semitones: 0.18, onsetS: 0.9 },
    },
  ],
};

/** Its layers beat slowly against each other, and each chord fades into the next. */
const nebula: Instrument = {
  layers: [0.997, 1.003].map((ratio, i) => ({
    wave: [1, 0.35, 0.12, 0.05],
    ratio,
    level: i === 0 ? 0.7 : 0.3,
    envelope: { attackS: 0.4, decayS: 2, sustain: 0.7, releaseS: 0.8 },
  })),
};

/** A chord held for a whole bar. */
function held(chord: string): string {
  return `${chord} - - - - - - -`;
}

/**
 * Eight slow bars in D major. Each line of a part is one phrase:
 *
 *     Dadd9 | Bm7 | Gmaj7 | Asus4     the melody drifts up and hangs
 *     Bm7   | G6  | Em7   | Asus4     and sinks back to where it began
 *
 * Every note lies below the icons' lowest. There is no C#, which would grate against their Ds.
 */
export const memoryTune: Score = {
  bpm: 72,
  stepsPerBeat: 2,
  stepsPerBar: 8,
  peak: 0.24,
  parts: {
    melody: {
      instrument: theremin,
      level: 0.45,
      echo: 0.3,
      notes: `
        D4 - - E4 A4 - - -  | F#4 - - - - . E4? D4 | D4 - - F#4 B4 - - A4 | E4 - - - - - . .
        F#4 - - A4 B4 - - - | B4? - A4 - D4 - - -  | E4 - - D4 B3 - D4 -  | E4 - - - - . A3? -`,
    },
    orbit: {
      instrument: pluck,
      level: 0.14,
      echo: 0.5,
      notes: `
        . A3 D4? . . E4 D4? .  | . B3 D4? . . A3 B3? . | . B3 G3? . . D4 B3? . | . A3 D4? . . A4 E4? .
        . B3 D4? . . F#4 D4? . | . G3 D4? . . B3 G3? . | . G3 B3? . . E4 B3? . | . A3 D4? . . A4 E4? .`,
    },
    pad: {
      instrument: nebula,
      level: 0.13,
      notes: `
        ${held('F#3+A3+E4')} | ${held('F#3+A3+D4')} | ${held('G3+B3+F#4')} | ${held('E3+A3+D4')}
        ${held('F#3+A3+D4')} | ${held('G3+B3+E4')}  | ${held('G3+B3+D4')}  | ${held('E3+A3+D4')}`,
    },
    bass: {
      instrument: roundBass,
      level: 0.36,
      notes: `
        D2 - - - - - A2? -  | B2 - - - - - F#2? - | G2 - - - - - D2? - | A2 - - - - - A2? -
        B2 - - - - - F#2? - | G2 - - - - - D2? -  | E2 - - - - - B2? - | A2 - - - - - E2? -`,
    },
    heartbeat: { instrument: kick, level: 0.35, notes: 'x . . x? x . . .' },
    dust: { instrument: shaker, level: 0.8, echo: 0.3, notes: 'x? x? x x? x? x? x x?' },
  },
};
