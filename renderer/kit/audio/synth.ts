import { addEcho, ECHO_REPEATS } from './echo';
import { applyFilter } from './filter';
import { parseScore } from './notation';
import { mixInto, peakOf, scaleToPeak, toSamples, type Samples } from './samples';
import type { Score } from './score';
import { longestReleaseS, renderNote } from './voice';

/** Below this there is only DC offset and rumble, which waste headroom. */
const LOWEST_HZ = 30;
const FILTER_RING_S = 0.1;
/** An effect ends once it stays under this share of its peak (-54 dB). */
const INAUDIBLE = 0.002;
const END_FADE_S = 0.01;

/** Music of exactly the written length. What rings past the end is heard at the start. */
export function renderLoop(score: Score): Samples {
  const { mix, writtenLength } = mixDown(score);
  const loop = new Float32Array(writtenLength);
  for (let start = 0; start < mix.length; start += writtenLength) {
    mixInto(loop, mix.subarray(start), 0, 1);
  }
  scaleToPeak(loop, score.peak);
  return loop;
}

/** A sound that plays once, and lasts for as long as it can be heard. */
export function renderEffect(score: Score): Samples {
  const { mix } = mixDown(score);
  const floor = peakOf(mix) * INAUDIBLE;
  const fade = toSamples(END_FADE_S);
  const effect = mix.slice(0, mix.findLastIndex((sample) => Math.abs(sample) > floor) + 1 + fade);
  const tail = effect.subarray(-fade);
  tail.set(tail.map((sample, i) => sample * ((tail.length - 1 - i) / fade)));
  scaleToPeak(effect, score.peak);
  return effect;
}

function mixDown(score: Score): { mix: Samples; writtenLength: number } {
  const { steps, parts } = parseScore(score);
  const stepS = 60 / score.bpm / score.stepsPerBeat;
  const swung = (step: number): number => step + (step % 2) * (score.swing ?? 0);
  // A whole beat, so that the repeats keep time with swung notes too.
  const echoS = 60 / score.bpm;
  const releaseS = Math.max(...parts.map(({ part }) => longestReleaseS(part.instrument)));
  const mix = new Float32Array(
    toSamples(swung(steps) * stepS + releaseS + ECHO_REPEATS * echoS + FILTER_RING_S),
  );
  const echoSend = new Float32Array(mix.length);

  for (const { part, notes } of parts) {
    const rendered = new Map<string, Samples>();
    for (const note of notes) {
      const heldS = (swung(note.step + note.steps) - swung(note.step)) * stepS;
      const key = `${note.hz} ${toSamples(heldS)}`;
      const samples = rendered.get(key) ?? renderNote(part.instrument, note.hz, heldS);
      rendered.set(key, samples);

      const start = toSamples(swung(note.step) * stepS);
      const level = part.level * note.strength;
      mixInto(mix, samples, start, level);
      if (part.echo) mixInto(echoSend, samples, start, level * part.echo);
    }
  }
  addEcho(mix, echoSend, echoS);
  applyFilter(mix, { type: 'highpass', hz: LOWEST_HZ });
  return { mix, writtenLength: toSamples(steps * stepS) };
}
