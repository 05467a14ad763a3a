import { toSamples, type Samples } from './samples';

const FEEDBACK = 0.3;
/** Each repeat is duller than the last, which keeps it behind the notes. */
const BRIGHTNESS = 0.3;

/** After this many repeats the echo is over 70 dB down. */
export const ECHO_REPEATS = 7;

/** Adds the repeats of `send`, but not `send` itself, to `mix`. Uses `send` as its delay line. */
export function addEcho(mix: Samples, send: Samples, delayS: number): void {
  const delay = toSamples(delayS);
  let repeat = 0;
  for (let i = delay; i < mix.length; i++) {
    repeat += BRIGHTNESS * ((send[i - delay] ?? 0) - repeat);
    send[i] = (send[i] ?? 0) + FEEDBACK * repeat;
    mix[i] = (mix[i] ?? 0) + repeat;
  }
}
