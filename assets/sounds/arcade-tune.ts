import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score } from '../../renderer/kit/audio/score';
import { kick, pad, pluck, roundBass, shaker, snare } from './instruments';

/** Odd harmonics only: the hollow square wave of an arcade cabinet, with its edge taken off. */
export const chip: Instrument = {
  layers: [
    {
      wave: [1, 0, 0.33, 0, 0.18, 0, 0.09],
      level: 1,
      envelope: { attackS: 0.004, decayS: 0.1, sustain: 0.55, releaseS: 0.06 },
      vibrato: { hz: 6.5, semitones: 0.2, onsetS: 0.3 },
    },
  ],
};

interface Chord {
  /** The bass's root, fifth and octave. */
  bass: [string, string, string];
  /** All below the melody. */
  voicing: [string, string, string];
}

const Em: Chord = { bass: ['E2', 'B2', 'E3'], voicing: ['B3', 'E4', 'G4'] };
const A: Chord = { bass: ['A2', 'E3', 'A3'], voicing: ['C#4', 'E4', 'A4'] };
const Am: Chord = { bass: ['A2', 'E3', 'A3'], voicing: ['C4', 'E4', 'A4'] };
const C: Chord = { bass: ['C2', 'G2', 'C3'], voicing: ['C4', 'E4', 'G4'] };
const D: Chord = { bass: ['D2', 'A2', 'D3'], voicing: ['A3', 'D4', 'F#4'] };
const G: Chord = { bass: ['G2', 'D3', 'G3'], voicing: ['B3', 'D4', 'G4'] };
const Bsus: Chord = { bass: ['B1', 'F#2', 'B2'], voicing: ['B3', 'E4', 'F#4'] };
const B7: Chord = { bass: ['B1', 'F#2', 'B2'], voicing: ['A3', 'D#4', 'F#4'] };

const CHORDS = [Em, A, C, B7, Em, A, C, D, G, D, Am, Em, C, Am, Bsus, B7];

/** A part that plays the same figure on each bar's chord. */
function overChords(figure: (chord: Chord) => string): string {
  return CHORDS.map(figure).join(' | ');
}

/**
 * Sixteen bars of straight sixteenths in E minor. Each line of the melody is two bars:
 *
 *     Em | A  | C    | B7     short hops, grouped 3 + 3 + 2
 *     Em | A  | C    | D      again, turning towards the major
 *     G  | D  | Am   | Em     long glides, each ending in a double croak
 *     C  | Am | Bsus | B7     a scramble up the bank, and a tumble back to the top
 */
export const arcadeTune: Score = {
  bpm: 132,
  stepsPerBeat: 4,
  stepsPerBar: 16,
  peak: 0.38,
  parts: {
    melody: {
      instrument: chip,
      level: 0.56,
      echo: 0.15,
      notes: `
        E5 . . B4 . . E5 F#5? G5 - . E5 . B5 . . | A5! - . E5 . . C#5 . E5 . F#5? E5 - - . .
        G5 . . C5 . . E5 F#5? G5 - . E5 . C6 . . | B5! - . F#5 . . D#5 . F#5 . A5? F#5 - - . .
        E5 . . B4 . . E5 F#5? G5 - . E5 . B5 . . | A5! - . E5 . . C#5 . E5 . F#5? E5 - - . .
        G5 . . C5 . . E5 F#5? G5 - . E5 . C6 . . | D6! - . A5 . . F#5 . D5 . E5? . F#5 . A5 .
        B5 - - - - - G5 - . D5 . G5 B5 - D6 -    | A5 - - - - - F#5 - . . D5 D5 . . . .
        C6 - - - - - A5 - . E5 . A5 C6 - E6 -    | B5 - - - - - G5 - . . E5 E5 . . . .
        E5 G5 . E5 G5 . C6! . . . G5 . E5 - . .  | E5 A5 . E5 A5 . C6! . . . A5 . E5 - . .
        F#5 B5 . F#5 B5 . E6! - - - B5 . E6 - . . | D#6! - . B5 . . A5 . F#5 . . D#5 . B4? C#5? D#5`,
    },
    ripple: {
      instrument: pluck,
      level: 0.24,
      echo: 0.15,
      notes: overChords(({ voicing: [low, middle, high] }) =>
        `${high} ${low}? ${middle}? ${high} ${low}? ${middle}? ${high} ${middle}? `.repeat(2),
      ),
    },
    pad: {
      instrument: pad,
      level: 0.07,
      notes: overChords(({ voicing }) => `${voicing.join('+')}${' -'.repeat(14)} .`),
    },
    bass: {
      instrument: roundBass,
      level: 0.55,
      notes: overChords(
        ({ bass: [root, fifth, octave] }) =>
          `${root}! - ${octave} ${root} . ${root}? ${octave} . ${root} - ${octave} ${root} . ${fifth} ${octave} ${fifth}?`,
      ),
    },
    kick: { instrument: kick, level: 0.6, notes: 'x . . . x . . . x . . . x . . .' },
    snare: {
      instrument: snare,
      level: 0.65,
      notes: `
        . . . . x . . . . . . . x . . . | . . . . x . . x? . . . . x . . .
        . . . . x . . . . . . . x . . . | . . . . x . . x? . . x . x x? x x`,
    },
    hat: { instrument: shaker, level: 0.45, notes: 'x? . x! x? x? . x! x? x? . x! x? x? . x! x?' },
  },
};
