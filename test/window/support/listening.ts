import { peakOf, SAMPLE_RATE, toSamples } from '../../../renderer/kit/audio/samples';

// A busy machine breaks sound up with silences, but leaves the samples between them as they were.
// So sound is matched in short pieces, each wherever it lies, and an underrun spoils only one.
// A piece matches only sample for sample: not at another level, nor mixed with anything else.

const PIECE = 128;
const PIECES_PER_EFFECT = 40;
const MUSIC_PIECE_EVERY_S = 0.05;
/** A few steps of the sound server's 16 bits. */
const TOLERANCE = 4 / 2 ** 15;
/** Quieter pieces are too like each other to tell apart. */
const AUDIBLE = 0.02;

export const isSilent = (samples) => peakOf(samples) <= TOLERANCE;

/** Where `piece` first lies in `samples`, or -1. */
function locate(piece, samples, from = 0) {
  for (let at = from; at + piece.length <= samples.length; at++) {
    let i = 0;
    for (; i < piece.length; i++) {
      const error = samples[at + i] - piece[i];
      if (error > TOLERANCE || error < -TOLERANCE) break;
    }
    if (i === piece.length) return at;
  }
  return -1;
}

function audiblePieces(samples, spacing) {
  const pieces = [];
  for (let at = 0; at + PIECE <= samples.length; at += spacing) {
    const piece = samples.subarray(at, at + PIECE);
    if (peakOf(piece) > AUDIBLE) pieces.push(piece);
  }
  return pieces;
}

/** The names of the rendered effects of which more than half is in the recording. */
export function effectsIn(recording, effects) {
  return Object.keys(effects).filter((name) => {
    const pieces = audiblePieces(
      effects[name],
      Math.ceil(effects[name].length / PIECES_PER_EFFECT),
    );
    return pieces.filter((piece) => locate(piece, recording) >= 0).length > pieces.length / 2;
  });
}

/**
 * Follows a recording through a looping tune. `heardS` is for how long the tune alone was heard.
 * `reachedS` is how far it got, only ever counting forwards, so that a restart adds a whole lap.
 */
export function followTune(recording, tune) {
  let reached = 0;
  let heardS = 0;
  for (const piece of audiblePieces(recording, toSamples(MUSIC_PIECE_EVERY_S))) {
    const place = reached % tune.length;
    const ahead = locate(piece, tune, place);
    const found = ahead >= 0 ? ahead : locate(piece, tune.subarray(0, place + PIECE));
    if (found < 0) continue;
    reached += (found - place + tune.length) % tune.length;
    heardS += MUSIC_PIECE_EVERY_S;
  }
  return { heardS, reachedS: reached / SAMPLE_RATE };
}

/** Whether the tune's first samples follow its last, with nothing added or lost between them. */
export function hasSeam(recording, tune) {
  const seam = [...tune.subarray(-PIECE / 4), ...tune.subarray(0, PIECE / 4)];
  return locate(Float32Array.from(seam), recording) >= 0;
}
