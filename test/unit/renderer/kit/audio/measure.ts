import { SAMPLE_RATE } from '../../../../../renderer/kit/audio/samples';

// Jest makes each look-up of a global slow, and these loops are long.
const { abs, cos, max, sin, PI } = Math;

export function rms(samples: Float32Array) {
  return Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
}

export function mean(samples: Float32Array) {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

export function largestStep(samples: Float32Array) {
  return samples.reduce(
    (most, sample, i) => max(most, abs(sample - (samples[i - 1] ?? sample))),
    0,
  );
}

export function between(samples: Float32Array, fromS: number, toS: number) {
  return samples.subarray(Math.round(fromS * SAMPLE_RATE), Math.round(toS * SAMPLE_RATE));
}

/** From upward zero crossings, so only for tones with a strong fundamental. */
export function pitchHz(samples: Float32Array) {
  const crossings = [];
  for (let i = 1; i < samples.length; i++) {
    const [before, after] = [samples[i - 1]!, samples[i]!];
    if (before < 0 && after >= 0) crossings.push(i + before / (before - after));
  }
  return ((crossings.length - 1) * SAMPLE_RATE) / (crossings.at(-1)! - crossings[0]!);
}

/** The share of the energy between each pair of neighbouring edges. */
export function bandShares(samples: Float32Array, edgesHz: number[]) {
  const size = 2 ** Math.ceil(Math.log2(samples.length));
  const power = powerSpectrum(samples, size);
  const energy = (fromHz: number, toHz: number) =>
    power
      .subarray((fromHz * size) / SAMPLE_RATE, (toHz * size) / SAMPLE_RATE)
      .reduce((sum, bin) => sum + bin, 0);
  const total = energy(0, SAMPLE_RATE / 2);
  return edgesHz.slice(1).map((toHz, i) => energy(edgesHz[i]!, toHz) / total);
}

/** A Stockham FFT, padded with silence to `size`, a power of two. */
function powerSpectrum(samples: Float32Array, size: number) {
  const empty = () => ({ re: new Float32Array(size), im: new Float32Array(size) });
  let [from, to] = [empty(), empty()];
  from.re.set(samples);
  for (let half = size / 2, stride = 1; half >= 1; half /= 2, stride *= 2) {
    for (let p = 0; p < half; p++) {
      const turnRe = cos((PI * p) / half);
      const turnIm = -sin((PI * p) / half);
      for (let a = p * stride; a < (p + 1) * stride; a++) {
        const b = a + size / 2;
        const out = a + p * stride;
        const re = from.re[a]! - from.re[b]!;
        const im = from.im[a]! - from.im[b]!;
        to.re[out] = from.re[a]! + from.re[b]!;
        to.im[out] = from.im[a]! + from.im[b]!;
        to.re[out + stride] = re * turnRe - im * turnIm;
        to.im[out + stride] = re * turnIm + im * turnRe;
      }
    }
    [from, to] = [to, from];
  }
  return from.re.map((re, i) => re ** 2 + from.im[i]! ** 2);
}
