import type { Curve } from './instrument';

/** Pitch and filters follow their curves once in this many samples: too often to hear as steps. */
export const CONTROL_SAMPLES = 16;

export function valueAt(curve: Curve | number, seconds: number): number {
  if (typeof curve === 'number') return curve;
  const next = curve.findIndex((point) => point[0] > seconds);
  if (next <= 0) return curve.at(next)?.[1] ?? 0;
  const [fromS, from] = curve[next - 1]!;
  const [toS, to] = curve[next]!;
  return from + ((to - from) * (seconds - fromS)) / (toS - fromS);
}
