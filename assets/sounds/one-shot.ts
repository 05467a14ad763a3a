import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score } from '../../renderer/kit/audio/score';

/** The score of an effect that is a single note, by default at the instrument's own pitch. */
export function oneShot(
  instrument: Instrument,
  { heldS, peak, note = 'x' }: { heldS: number; peak: number; note?: string },
): Score {
  return {
    bpm: 60 / heldS,
    stepsPerBeat: 1,
    stepsPerBar: 1,
    peak,
    parts: { sound: { instrument, level: 1, notes: note } },
  };
}
