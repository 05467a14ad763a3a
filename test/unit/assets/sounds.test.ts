import { arcadeSounds } from '../../../assets/sounds/arcade';
import { froggerSounds } from '../../../assets/sounds/frogger';
import { memorySounds } from '../../../assets/sounds/memory';
import { limit, LIMITER_KNEE } from '../../../renderer/kit/audio/limiter';
import { parseScore } from '../../../renderer/kit/audio/notation';
import { mixInto, peakOf, SAMPLE_RATE } from '../../../renderer/kit/audio/samples';
import { renderEffect, renderLoop } from '../../../renderer/kit/audio/synth';
import {
  bandShares,
  between,
  largestStep,
  mean,
  pitchHz,
  rms,
} from '../renderer/kit/audio/measure';

const ICON_NOTES = ['note-0', 'note-1', 'note-2', 'note-3', 'note-4', 'note-5'];

/**
 * One row per game. `together` is the most that its rules can start at one moment.
 * The effects in `scale` are one instrument, told apart by pitch.
 */
const BANKS = [
  { game: 'Frogger', bank: froggerSounds, together: ['hop', 'car', 'hit'], scale: [] },
  {
    game: 'Memory',
    bank: memorySounds,
    together: ['note-0', 'correct', 'round', 'record'],
    scale: ICON_NOTES,
  },
  { game: 'Arcade', bank: arcadeSounds, together: ['home', 'fly', 'level', 'hurry'], scale: [] },
];

const OCTAVES_HZ = [0, 125, 250, 500, 1000, 2000, 4000, 22_050];

describe.each(BANKS)('$game', ({ bank, together, scale }) => {
  const music = renderLoop(bank.music);
  const names = Object.keys(bank.effects);
  const effects = Object.fromEntries(
    names.map((name) => [name, renderEffect(bank.effects[name]!)]),
  );
  const musicS = music.length / SAMPLE_RATE;

  test('the scores can be posted to a worker', () => {
    expect(structuredClone(bank)).toEqual(bank);
  });

  test('the tune lasts 20 s or more', () => {
    expect(musicS).toBeGreaterThanOrEqual(20);
  });

  test('the tune has bass, middle and treble', () => {
    const [bass, middle, treble] = bandShares(between(music, 0, 20), [30, 250, 2000, 16_000]);
    expect(bass).toBeGreaterThan(0.15);
    expect(middle).toBeGreaterThan(0.3);
    expect(treble).toBeGreaterThan(0.01);
  });

  test('the tune is never silent, even for a twentieth of a second', () => {
    for (let s = 0; s < musicS - 0.05; s += 0.025) {
      expect(rms(between(music, s, s + 0.05))).toBeGreaterThan(0.005);
    }
  });

  test('the loop has no jump at its seam', () => {
    const stepsNearby = Math.max(
      largestStep(music.subarray(-20)),
      largestStep(music.subarray(0, 20)),
    );
    expect(Math.abs(music[0]! - music.at(-1)!)).toBeLessThanOrEqual(stepsNearby);
  });

  test('nothing has a DC offset', () => {
    for (const sound of [music, ...Object.values(effects)]) {
      expect(Math.abs(mean(sound))).toBeLessThan(0.001);
    }
  });

  test('the busiest moment does not clip, wherever in the tune it falls', () => {
    const burst = new Float32Array(SAMPLE_RATE);
    for (const name of together) mixInto(burst, effects[name]!, 0, 1);
    // Within 1 dB, so that the limiter is not heard either.
    const worst = peakOf(burst) + peakOf(music);
    expect(limit(worst) / worst).toBeGreaterThan(0.89);
  });

  describe.each(names)('%s', (name) => {
    const effect = effects[name]!;
    const kin: string[] = scale.some((note) => note === name) ? scale : [name];

    test('starts at once, is over in 2.5 s, and has no click at either end', () => {
      expect(peakOf(between(effect, 0, 0.03))).toBeGreaterThan(0.01);
      expect(effect.length / SAMPLE_RATE).toBeLessThan(2.5);
      expect(Math.abs(effect[0]!)).toBeLessThan(0.001);
      expect(peakOf(effect.subarray(-20))).toBeLessThan(0.001);
    });

    test('stays under the limiter on top of the loudest of the tune', () => {
      expect(peakOf(effect) + peakOf(music)).toBeLessThanOrEqual(LIMITER_KNEE);
    });

    test('is audible on a small speaker', () => {
      expect(rms(effect) * Math.sqrt(bandShares(effect, [300, 8000])[0]!)).toBeGreaterThan(0.02);
    });

    test.each(names.filter((other) => !kin.includes(other)))('is unlike %s', (otherName) => {
      const other = effects[otherName]!;
      const theirs = bandShares(other, OCTAVES_HZ);
      const sharedEnergy = bandShares(effect, OCTAVES_HZ).reduce(
        (sum, share, band) => sum + Math.min(share, theirs[band]!),
        0,
      );
      const lengthRatio = Math.min(effect.length / other.length, other.length / effect.length);
      // Sounds of about one length must differ more in spectrum.
      expect(sharedEnergy).toBeLessThan(lengthRatio > 0.5 ? 0.65 : 0.85);
    });
  });
});

describe("Frogger's effects", () => {
  const render = (name: string) => renderEffect(froggerSounds.effects[name]!);
  const loudestAtS = (samples: Float32Array) =>
    samples.map(Math.abs).indexOf(peakOf(samples)) / SAMPLE_RATE;

  test('the hop rises by more than an octave', () => {
    const hop = render('hop');
    expect(pitchHz(between(hop, 0.1, 0.14))).toBeGreaterThan(2 * pitchHz(between(hop, 0, 0.02)));
  });

  test('the car swells softly, while the hit strikes at once', () => {
    expect(loudestAtS(render('car'))).toBeGreaterThan(0.1);
    expect(loudestAtS(render('hit'))).toBeLessThan(0.05);
    expect(rms(render('car'))).toBeLessThan(0.6 * rms(render('hit')));
  });
});

describe("Memory's sounds", () => {
  const render = (name: string) => renderEffect(memorySounds.effects[name]!);
  const semitonesAboveD5 = (hz: number) => Math.round(12 * Math.log2(hz / 587.33));

  test("the icons' notes climb the pentatonic scale of D", () => {
    const pitches = ICON_NOTES.map((name) => pitchHz(between(render(name), 0.1, 0.3)));
    expect(pitches.map(semitonesAboveD5)).toEqual([0, 2, 4, 7, 9, 12]);
  });

  test("the tune keeps below the icons' notes, and in their key", () => {
    const pitches = parseScore(memorySounds.music)
      .parts.filter(({ part }) => part.notes.match(/[A-G]/))
      .flatMap(({ notes }) => notes.map(({ hz }) => semitonesAboveD5(hz)));
    expect(Math.max(...pitches)).toBeLessThan(0);
    expect(new Set(pitches.map((pitch) => (pitch + 48) % 12))).toEqual(new Set([0, 2, 4, 5, 7, 9]));
  });

  test.each([
    ['note-0', 0.4],
    ['correct', 0.3],
    ['round', 0.6],
    ['wrong', 1.2],
    ['record', 1.5],
  ])('%s is over in %d s, so that play need not wait for it', (name, limitS) => {
    expect(render(name).length / SAMPLE_RATE).toBeLessThan(limitS);
  });
});

describe("Arcade's sounds", () => {
  const LONG_EFFECTS_S: Record<string, number> = { level: 1.6, 'game-over': 2 };

  test.each(Object.entries(arcadeSounds.effects))(
    '%s is over before play moves on',
    (name, score) => {
      expect(renderEffect(score).length / SAMPLE_RATE).toBeLessThan(LONG_EFFECTS_S[name] ?? 0.8);
    },
  );
});
