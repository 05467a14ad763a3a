import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score } from '../../renderer/kit/audio/score';

/** A few quick notes on one instrument. */
export function phrase(
  instrument: Instrument,
  { notes, stepS, peak }: { notes: string; stepS: number; peak: number },
): Score {
  return {
    bpm: 60 / stepS,
    stepsPerBeat: 1,
    stepsPerBar: notes.split(' ').length,
    peak,
    parts: { sound: { instrument, level: 1, notes } },
  };
}
