import type { Layer } from '../../../../../renderer/kit/audio/instrument';
import type { Part, Score } from '../../../../../renderer/kit/audio/score';

/** A steady sine wave, unless `layer` says otherwise. */
export function part(notes: string, layer: Partial<Layer> = {}): Part {
  const envelope = { attackS: 0.005, decayS: 1, sustain: 1, releaseS: 0.02 };
  return { notes, level: 1, instrument: { layers: [{ wave: [1], level: 1, envelope, ...layer }] } };
}

/** Bars of one second, in four steps. */
export function score(parts: Record<string, Part>): Score {
  return { bpm: 120, stepsPerBeat: 2, stepsPerBar: 4, peak: 0.5, parts };
}
