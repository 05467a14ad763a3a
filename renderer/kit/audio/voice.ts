import { applyFilter } from './filter';
import type { Envelope, Instrument, Layer } from './instrument';
import { oscillate } from './oscillator';
import { mixInto, SAMPLE_RATE, toSamples, type Samples } from './samples';

/** One note held for `heldS`, with its release. It starts and ends at zero. */
export function renderNote(instrument: Instrument, hz: number, heldS: number): Samples {
  const note = new Float32Array(toSamples(heldS + longestReleaseS(instrument)));
  for (const layer of instrument.layers) {
    const samples = oscillate(layer, hz, toSamples(heldS + layer.envelope.releaseS));
    if (layer.filter) applyFilter(samples, layer.filter);
    if (layer.tremolo) applyTremolo(samples, layer.tremolo);
    applyEnvelope(samples, layer.envelope);
    mixInto(note, samples, 0, layer.level);
  }
  return note;
}

export function longestReleaseS(instrument: Instrument): number {
  return Math.max(0, ...instrument.layers.map((layer) => layer.envelope.releaseS));
}

function applyEnvelope(samples: Samples, envelope: Envelope): void {
  const { sustain = 0 } = envelope;
  const attack = toSamples(envelope.attackS);
  const release = toSamples(envelope.releaseS);
  const decay = Math.exp(-1 / (envelope.decayS * SAMPLE_RATE));
  let aboveSustain = 1 - sustain;

  for (let i = 0; i < samples.length; i++) {
    if (i >= attack) aboveSustain *= decay;
    const level = i < attack ? i / attack : sustain + aboveSustain;
    const left = samples.length - 1 - i;
    const fade = left < release ? left / release : 1;
    samples[i] = (samples[i] ?? 0) * level * fade * fade;
  }
}

function applyTremolo(samples: Samples, { hz, depth }: NonNullable<Layer['tremolo']>): void {
  for (let i = 0; i < samples.length; i++) {
    const gain = 1 - depth * Math.sin((Math.PI * hz * i) / SAMPLE_RATE) ** 2;
    samples[i] = (samples[i] ?? 0) * gain;
  }
}
