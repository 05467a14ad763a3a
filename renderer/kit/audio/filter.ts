import { CONTROL_SAMPLES, valueAt } from './curve';
import type { Filter } from './instrument';
import { SAMPLE_RATE, type Samples } from './samples';

/** Filters in place. A trapezoidal state-variable filter, as it stays stable while it sweeps. */
export function applyFilter(samples: Samples, { type, hz, q = 0.7 }: Filter): void {
  const damping = 1 / q;
  const lowShare = type === 'lowpass' ? 1 : 0;
  const bandShare = type === 'bandpass' ? damping : 0;
  const highShare = type === 'highpass' ? 1 : 0;
  const sweeps = typeof hz !== 'number';
  let gain = 0;
  let scale = 0;
  let bandState = 0;
  let lowState = 0;

  for (let i = 0; i < samples.length; i++) {
    if (i === 0 || (sweeps && i % CONTROL_SAMPLES === 0)) {
      gain = Math.tan(Math.PI * Math.min(0.49, valueAt(hz, i / SAMPLE_RATE) / SAMPLE_RATE));
      scale = 1 / (1 + gain * (gain + damping));
    }
    const high = ((samples[i] ?? 0) - (gain + damping) * bandState - lowState) * scale;
    const band = gain * high + bandState;
    const low = gain * band + lowState;
    bandState = band + gain * high;
    lowState = low + gain * band;
    samples[i] = low * lowShare + band * bandShare + high * highShare;
  }
}
