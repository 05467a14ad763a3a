import type { Part, Score } from './score';

export interface Note {
  step: number;
  steps: number;
  hz: number;
  strength: number;
}

export interface ParsedScore {
  steps: number;
  parts: { part: Part; notes: Note[] }[];
}

const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { '#': 1, b: -1 };
const STRENGTHS: Record<string, number> = { '!': 1.3, '?': 0.55 };

/** Reads the notation that `Part.notes` describes, with short parts repeated to the full length. */
export function parseScore(score: Score): ParsedScore {
  const written = Object.entries(score.parts).map(([name, part]) => ({
    name,
    part,
    bars: splitBars(part.notes),
  }));
  const barCount = Math.max(0, ...written.map(({ bars }) => bars.length));
  if (barCount === 0) throw new Error('The score has no bars');

  const parts = written.map(({ name, part, bars }) => {
    if (barCount % bars.length !== 0) {
      throw new Error(`Part "${name}" has ${bars.length} bars, which do not fit into ${barCount}`);
    }
    const repeated = Array.from({ length: barCount / bars.length }, () => bars).flat();
    return { part, notes: parseBars(name, repeated, score.stepsPerBar, part.instrument.pitchHz) };
  });
  return { steps: barCount * score.stepsPerBar, parts };
}

function splitBars(notes: string): string[] {
  return notes
    .split(/[|\n]/)
    .map((bar) => bar.trim())
    .filter((bar) => bar !== '');
}

function parseBars(name: string, bars: string[], stepsPerBar: number, ownHz?: number): Note[] {
  const notes: Note[] = [];
  let sounding: Note[] = [];

  for (const [index, bar] of bars.entries()) {
    const fail = (problem: string): never => {
      throw new Error(`Part "${name}", bar ${index + 1}: ${problem}`);
    };
    const words = bar.split(/\s+/);
    if (bar !== '.' && words.length !== stepsPerBar) {
      fail(`"${bar}" has ${words.length} steps, not ${stepsPerBar}`);
    }

    for (const [offset, word] of words.entries()) {
      if (word === '.') {
        sounding = [];
      } else if (word === '-') {
        if (sounding.length === 0) fail('"-" has no note to hold');
        for (const note of sounding) note.steps++;
      } else {
        const pitches = word.replace(/[!?]$/, '').split('+');
        sounding = pitches.map((pitch) => ({
          step: index * stepsPerBar + offset,
          steps: 1,
          hz:
            (pitch === 'x' ? (ownHz ?? frequencyOf('C4')) : frequencyOf(pitch)) ??
            fail(`"${word}" is not a note such as C4, F#5, Bb2 or x`),
          strength: STRENGTHS[word.slice(-1)] ?? 1,
        }));
        notes.push(...sounding);
      }
    }
  }
  return notes;
}

function frequencyOf(pitch: string): number | undefined {
  const [, letter = '', accidental = '', octave] = /^([A-G])([#b]?)([0-8])$/.exec(pitch) ?? [];
  const natural = SEMITONES[letter];
  if (natural === undefined) return undefined;
  const semitones = natural + (ACCIDENTALS[accidental] ?? 0) + 12 * Number(octave);
  const a4 = 9 + 12 * 4;
  return 440 * 2 ** ((semitones - a4) / 12);
}
