import type { Instrument } from '../../renderer/kit/audio/instrument';
import type { Score, SoundBank } from '../../renderer/kit/audio/score';
import { mishaps } from './arcade-mishaps';
import { arcadeTune, chip } from './arcade-tune';
import { froggerSounds } from './frogger';
import { marimba, roundBass, snare, woodBlock } from './instruments';
import { oneShot } from './one-shot';
import { phrase } from './phrase';

const sharedWithFrogger = Object.fromEntries(
  Object.entries(froggerSounds.effects).filter(([name]) => ['hop', 'hit'].includes(name)),
);

const twinkle: Instrument = {
  layers: [{ wave: [1, 0.1], level: 1, envelope: { attackS: 0.002, decayS: 0.07, releaseS: 0.1 } }],
};

/** G, D, G: the jingles may play over the tune, so they are in its key and its relative major. */
const level: Score = {
  bpm: 165,
  stepsPerBeat: 4,
  stepsPerBar: 16,
  peak: 0.32,
  parts: {
    call: { instrument: chip, level: 0.8, notes: 'D6 . B5 D6 G6 - F#6 . D6 F#6 G6! - - - - -' },
    harmony: { instrument: chip, level: 0.5, notes: 'G4 . G4 B4 B4 - A4 . A4 A4 B4+D5 - - - - -' },
    bass: { instrument: roundBass, level: 0.7, notes: 'G2 - . G2 G3 - D3 - . D3 G2 - - - - -' },
    drum: { instrument: snare, level: 0.6, notes: 'x . x? x? x . x . x? x? x! . . . . .' },
  },
};

/** Em, Am, B, Em: the tune's opening rhythm, sinking. */
const gameOver: Score = {
  bpm: 140,
  stepsPerBeat: 4,
  stepsPerBar: 16,
  peak: 0.38,
  parts: {
    melody: { instrument: chip, level: 0.7, notes: 'B4 - G4 C5 - A4 F#4 - D#4 - E4 - - - - -' },
    third: { instrument: chip, level: 0.45, notes: 'G3 - - A3 - - B3 - - - G3 - - - - -' },
    bass: { instrument: roundBass, level: 1, notes: 'E2 - . A2 - . B2 - - . E2 - - - - -' },
  },
};

export const arcadeSounds: SoundBank = {
  music: arcadeTune,
  effects: {
    ...sharedWithFrogger,
    ...mishaps,
    home: phrase(marimba, { notes: 'D5 G5 A5 B5!', stepS: 0.07, peak: 0.3 }),
    fly: phrase(twinkle, { notes: 'E7 G7 E7 B7 -', stepS: 0.045, peak: 0.16 }),
    level,
    hurry: oneShot(woodBlock, { heldS: 0.03, peak: 0.2, note: 'E6+E7' }),
    'game-over': gameOver,
  },
};
