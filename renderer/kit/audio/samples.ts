export const SAMPLE_RATE = 44_100;

/** Mono sound at `SAMPLE_RATE`, from -1 to 1. */
export type Samples = Float32Array<ArrayBuffer>;

export function toSamples(seconds: number): number {
  return Math.round(seconds * SAMPLE_RATE);
}

export function mixInto(target: Samples, source: Samples, offset: number, level: number): void {
  const length = Math.min(source.length, target.length - offset);
  for (let i = 0; i < length; i++) {
    target[offset + i] = (target[offset + i] ?? 0) + (source[i] ?? 0) * level;
  }
}

export function peakOf(samples: Samples): number {
  let peak = 0;
  for (let i = 0; i < samples.length; i++) {
    const sample = samples[i] ?? 0;
    const size = sample < 0 ? -sample : sample;
    if (size > peak) peak = size;
  }
  return peak;
}

export function scaleToPeak(samples: Samples, peak: number): void {
  const gain = peak / (peakOf(samples) || 1);
  for (let i = 0; i < samples.length; i++) samples[i] = (samples[i] ?? 0) * gain;
}
