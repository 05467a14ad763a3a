import type { Curve } from './instrument';

/** Pitch and filters follow their curves once in this many samples: too often to hear as steps. */
export const CONTROL_SAMPLES = 16;

export function valueAt(curve: Curve | number, seconds: number): number {
  if (typeof curve === 'number') return curve;
  const next = curve.findIndex((point) => point[0] > seconds);
  const before = next > 0 ? curve[next - 1] : undefined;
  const after = curve.at(next);
  if (!before || !after) return after?.[1] ?? 0;
  const [fromS, from] = before;
  const [toS, to] = after;
  return from + ((to - from) * (seconds - fromS)) / (toS - fromS);
}
