import { CONTROL_SAMPLES, valueAt } from './curve';
import type { Layer } from './instrument';
import { SAMPLE_RATE, type Samples } from './samples';

const TABLE_SIZE = 2048;
/** Harmonics above this are left out, since they could fold back as out-of-tune whistles. */
const HIGHEST_HZ = 18_000;

const tables = new Map<string, Samples>();

/** A layer's raw wave, before its filter and envelope. */
export function oscillate(layer: Layer, noteHz: number, length: number): Samples {
  if (layer.wave === 'noise') return noise(length);

  const { glide = [], vibrato } = layer;
  const hz = noteHz * (layer.ratio ?? 1);
  const highestBend = Math.max(0, ...glide.map((point) => point[1])) + (vibrato?.semitones ?? 0);
  const harmonicCount = Math.floor(HIGHEST_HZ / (hz * 2 ** (highestBend / 12)));
  const table = tableOf(layer.wave.slice(0, harmonicCount));

  const samples = new Float32Array(length);
  let phase = 0;
  let increment = 0;
  for (let i = 0; i < length; i++) {
    if (i % CONTROL_SAMPLES === 0) {
      increment = (hz * 2 ** (bendAt(layer, i / SAMPLE_RATE) / 12) * TABLE_SIZE) / SAMPLE_RATE;
    }
    const index = phase | 0;
    const before = table[index] ?? 0;
    const after = table[index + 1] ?? 0;
    samples[i] = before + (after - before) * (phase - index);
    phase += increment;
    while (phase >= TABLE_SIZE) phase -= TABLE_SIZE;
  }
  return samples;
}

function bendAt({ glide, vibrato }: Layer, seconds: number): number {
  const bend = glide ? valueAt(glide, seconds) : 0;
  if (!vibrato) return bend;
  const depth = vibrato.semitones * (seconds < vibrato.onsetS ? seconds / vibrato.onsetS : 1);
  return bend + depth * Math.sin(2 * Math.PI * vibrato.hz * seconds);
}

/** One cycle, and one sample more so that interpolation need not wrap. */
function tableOf(harmonics: number[]): Samples {
  const key = harmonics.join();
  const table =
    tables.get(key) ??
    Float32Array.from({ length: TABLE_SIZE + 1 }, (_, i) => {
      const angle = (2 * Math.PI * i) / TABLE_SIZE;
      return harmonics.reduce((sum, strength, h) => sum + strength * Math.sin(angle * (h + 1)), 0);
    });
  tables.set(key, table);
  return table;
}

/** Xorshift from a fixed seed, so that a score always renders the same. */
function noise(length: number): Samples {
  const samples = new Float32Array(length);
  let state = 0x2545f491;
  for (let i = 0; i < length; i++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    samples[i] = state / 2 ** 31;
  }
  return samples;
}
