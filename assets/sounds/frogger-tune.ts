import type { Score } from '../../renderer/kit/audio/score';
import {
  bell,
  flute,
  kick,
  marimba,
  pad,
  pluck,
  roundBass,
  shaker,
  snare,
  woodBlock,
} from './instruments';

// Close voicings, all below the melody.
const F = 'A3+C4+F4';
const Dm = 'A3+D4+F4';
const Bb = 'Bb3+D4+F4';
const C = 'G3+C4+E4';
const C7 = 'Bb3+C4+E4';
const Gm = 'Bb3+D4+G4';
const Am = 'A3+C4+E4';
const D7 = 'A3+C4+F#4';

/** A bar of chords on beats two and four, with a soft skip after the first. */
function strum(first: string, second: string = first): string {
  return `. . ${first} ${first}? . . ${second} .`;
}

/**
 * Sixteen swung bars in F major. Each line of a part is one phrase:
 *
 *     A       F  | Dm    | Bb   | C       the marimba asks
 *     A'      F  | Dm    | Gm C | F       and answers
 *     B       Bb | Am D7 | Gm   | C7      the flute sings over a walking bass
 *     return  F  | Dm    | Bb C | F C     both, and a run back to the top
 */
export const froggerTune: Score = {
  bpm: 140,
  stepsPerBeat: 2,
  stepsPerBar: 8,
  swing: 0.24,
  peak: 0.38,
  parts: {
    melody: {
      instrument: marimba,
      level: 0.85,
      echo: 0.14,
      notes: `
        C5 . F5 A5! . F5 G5? A5 | . D5 . F5 A5! - G5? F5 | D5 . F5 Bb5! . A5? G5 F5 | G5 . E5 C5! - . . .
        C5 . F5 A5! . F5 G5? A5 | . D5 . F5 A5! - C6 A5  | Bb5! . G5 D5 E5 . G5 E5  | F5 . C5 F5! - . . .
        .                       | .                      | .                        | . . . . . G4? A4? Bb4
        C5 . F5 A5! . F5 G5? A5 | . D5 . F5 A5! - C6 A5  | D6! . Bb5 F5 G5 . E5 G5  | F5 . A5 F5! . G4? A4? Bb4`,
    },
    song: {
      instrument: flute,
      level: 0.46,
      echo: 0.16,
      notes: `
        . | . | . | .
        . | . | . | . . . . . F5 G5 A5
        Bb5 - - F5 D5 - F5 Bb5 | A5 - - E5 F#5 - A5 C6 | Bb5 - - G5 D5 - G5 Bb5 | C6! - - Bb5 G5 - E5 .
        A4? - - C5? - - . .    | F4? - - A4? D5? - - . | F5? - D5? - E5? - C5? - | A4? - C5? A4? - . . .`,
    },
    sparkle: {
      instrument: bell,
      level: 0.16,
      echo: 0.3,
      notes: `
        .                 | .                  | .                  | .
        F6 . . . . . . .  | . . . . F6 . . .   | G6 . . . . . . .   | A6 . . . . . . .
        . . D6 . . . F6 . | . . C6 . . . F#6 . | . . D6 . . . G6 .  | . . E6 . G6 . . .
        F6 . . A6 . . . . | . . . F6 A6 . . .  | Bb6 . . . G6 . . . | F6 . . . . . . .`,
    },
    chords: {
      instrument: pluck,
      level: 0.22,
      echo: 0.1,
      notes: `
        ${strum(F)}  | ${strum(Dm)}     | ${strum(Bb)}    | ${strum(C)}
        ${strum(F)}  | ${strum(Dm)}     | ${strum(Gm, C)} | ${strum(F)}
        ${strum(Bb)} | ${strum(Am, D7)} | ${strum(Gm)}    | ${strum(C7)}
        ${strum(F)}  | ${strum(Dm)}     | ${strum(Bb, C)} | ${strum(F, C)}`,
    },
    pad: {
      instrument: pad,
      level: 0.09,
      notes: `
        ${F}? - - - - - - - | ${Dm}? - - - - - - -    | ${Bb}? - - - - - - -     | ${C}? - - - - - - -
        ${F}? - - - - - - - | ${Dm}? - - - - - - -    | ${Gm}? - - - ${C}? - - - | ${F}? - - - - - - -
        ${Bb} - - - - - - - | ${Am} - - - ${D7} - - - | ${Gm} - - - - - - -      | ${C7} - - - - - - -
        ${F} - - - - - - -  | ${Dm} - - - - - - -     | ${Bb} - - - ${C} - - -   | ${F}? - - - ${C}? - - -`,
    },
    bass: {
      instrument: roundBass,
      level: 0.5,
      notes: `
        F2 - . F2? C3 - . F2? | D2 - . D2? A2 - . A2? | Bb2 - . Bb2? F2 - . Bb2? | C3 - . C3? G2 - E2 -
        F2 - . F2? C3 - . F2? | D2 - . D2? A2 - . A2? | G2 - . G2? C3 - . C3?    | F2 - . F2? C3 - A2 -
        Bb2 - D3 - F3 - Bb2 - | A2 - C3 - D3 - F#2 -  | G2 - Bb2 - D3 - G2 -     | C3 - G2 - C3 - E2 -
        F2 - . F2? C3 - . F2? | D2 - . D2? A2 - . A2? | Bb2 - . Bb2? C3 - . C3?  | F2 - . F2? C3 - E2 -`,
    },
    kick: {
      instrument: kick,
      level: 0.55,
      notes: 'x . . . x . . . | x . . . x . . x?',
    },
    snare: {
      instrument: snare,
      level: 0.55,
      notes: `
        . . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . . x .
        . . x . . . x . | . . x . . . x . | . . x . . . x . | . . x . . x? x x?`,
    },
    shaker: { instrument: shaker, level: 0.36, notes: 'x x? x x? x x? x x' },
    blocks: {
      instrument: woodBlock,
      level: 0.4,
      echo: 0.1,
      notes: `
        . | . | . | . . . . . C6 G5 G5?
        . | . | . | .`,
    },
  },
};
