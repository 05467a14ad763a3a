import { peakOf, SAMPLE_RATE } from '../../../../../renderer/kit/audio/samples';
import { renderEffect, renderLoop } from '../../../../../renderer/kit/audio/synth';
import { bandShares, between, pitchHz, rms } from './measure';
import { part, score } from './scores';

const play = (...args: Parameters<typeof part>) => renderEffect(score({ lead: part(...args) }));

test.each([
  ['F2', 87.31],
  ['C4', 261.63],
  ['A4', 440],
  ['F#5', 739.99],
  ['Bb6', 1864.66],
])('%s sounds at %d Hz', (note, hz) => {
  expect(pitchHz(between(play(`${note} - - -`), 0.1, 0.9))).toBeCloseTo(hz, 1);
});

test('a glide arrives at its last pitch and stays there', () => {
  const samples = play('A4 - - -', {
    glide: [
      [0.2, 0],
      [0.4, 12],
    ],
  });
  expect(pitchHz(between(samples, 0.05, 0.2))).toBeCloseTo(440, 0);
  expect(pitchHz(between(samples, 0.5, 0.9))).toBeCloseTo(880, 0);
});

test('vibrato goes as far above the note as below it', () => {
  const samples = play('A4 - - -', { vibrato: { hz: 1, semitones: 1, onsetS: 0 } });
  expect(pitchHz(between(samples, 0.24, 0.26))).toBeCloseTo(466.2, 0);
  expect(pitchHz(between(samples, 0.74, 0.76))).toBeCloseTo(415.3, 0);
});

test('a high, bright note does not fold back into lower tones', () => {
  const samples = play('A7 - - -', { wave: Array(20).fill(1) });
  expect(bandShares(samples, [0, 3300])[0]).toBeLessThan(1e-5);
});

test.each([
  ['lowpass', 0],
  ['bandpass', 1],
  ['highpass', 2],
] as const)('a %s filter keeps its own part of a noise', (type, band) => {
  const samples = play('x - - -', { wave: 'noise', filter: { type, hz: 2000 } });
  const [low, , middle, , high] = bandShares(samples, [0, 400, 1800, 2200, 9000, 9400]);
  const shares = [low!, middle!, high!];
  expect(shares.indexOf(Math.max(...shares))).toBe(band);
});

test('swing delays every second step', () => {
  const samples = renderEffect({ ...score({ lead: part('. A4 . .') }), swing: 0.2 });
  expect(samples.findIndex((sample) => sample !== 0) / SAMPLE_RATE).toBeCloseTo(0.3, 3);
});

test('the echo repeats a note more softly a beat later', () => {
  const samples = renderEffect(score({ lead: { ...part('A4 . . .'), echo: 0.3 } }));
  expect(rms(between(samples, 0.35, 0.5))).toBeLessThan(0.001);
  expect(rms(between(samples, 0.5, 0.75)) / rms(between(samples, 0, 0.25))).toBeCloseTo(0.3, 1);
});

test('a score comes out at the peak it asks for, however many notes it has', () => {
  expect(peakOf(play('C3+C4+E4+G4+C5! - - -'))).toBeCloseTo(0.5, 5);
});

test('a score renders the same every time, noise included', () => {
  expect(play('x . . .', { wave: 'noise' })).toEqual(play('x . . .', { wave: 'noise' }));
});

test('a loop heard twice is the same, sample for sample, as the tune written out twice', () => {
  const loopOf = (notes: string) => renderLoop(score({ lead: { ...part(notes), echo: 0.5 } }));
  const once = loopOf('. . C4 E4');
  const twice = loopOf('. . C4 E4 | . . C4 E4');
  expect(once).toHaveLength(SAMPLE_RATE);
  expect(rms(between(once, 0, 0.25))).toBeGreaterThan(0.05);
  expect(peakOf(twice.map((sample, i) => sample - once[i % once.length]!))).toBeLessThan(1e-4);
});
