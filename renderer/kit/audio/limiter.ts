/** Sound up to this level passes unchanged. */
export const LIMITER_KNEE = 0.85;
const CEILING = 0.97;
/** A wave shaper's curve spans only -1 to 1, so its input is first divided by this. */
const RANGE = 4;
const CURVE_POINTS = 4097;

export function limit(sample: number): number {
  const excess = Math.abs(sample) - LIMITER_KNEE;
  if (excess <= 0) return sample;
  const room = CEILING - LIMITER_KNEE;
  return Math.sign(sample) * (LIMITER_KNEE + room * Math.tanh(excess / room));
}

/**
 * Returns the input of a limiter that feeds `output`. Not a DynamicsCompressorNode, which delays
 * everything, changes the level of quiet sound and can still overshoot.
 */
export function createLimiter(context: AudioContext, output: AudioNode): AudioNode {
  const curve = Float32Array.from({ length: CURVE_POINTS }, (_, i) =>
    limit(RANGE * ((2 * i) / (CURVE_POINTS - 1) - 1)),
  );
  const input = new GainNode(context, { gain: 1 / RANGE });
  input.connect(new WaveShaperNode(context, { curve })).connect(output);
  return input;
}
