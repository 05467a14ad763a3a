// `listening` matches sample for sample, so it cannot find a sound that plays over another.
// This measures how much of the sound is there, which other pitches hardly change.

const PIECE = 1536;
const PIECES = 3;
const LEAST_LEVEL = 0.8;
/** Far less than a cycle of any effect's main pitch, and quicker than trying every sample. */
const STRIDE = 2;

/** Whether `piece` lies anywhere in `recording` at nearly its full level. */
function holds(recording, piece) {
  const energy = piece.reduce((sum, sample) => sum + sample * sample, 0);
  for (let at = 0; at + PIECE <= recording.length; at += STRIDE) {
    let shared = 0;
    for (let i = 0; i < PIECE; i += STRIDE) shared += piece[i] * recording[at + i];
    if (shared * STRIDE > LEAST_LEVEL * energy) return true;
  }
  return false;
}

/** Whether most of the effect's opening is in the recording. An underrun spoils only one piece. */
export function isMixedInto(recording, effect) {
  const pieces = Array.from({ length: PIECES }, (_, i) =>
    effect.subarray(i * PIECE, (i + 1) * PIECE),
  );
  return pieces.filter((piece) => holds(recording, piece)).length > PIECES / 2;
}
