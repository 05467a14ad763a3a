import type { Trace } from '../../common/trace';
import { differences } from './compare';
import type { Observation } from './rules';
import { recognise, type Signature } from './screens';

/** How long a screen may take to give way to the next. */
const LEAVING_MS = 1000;

/** One screen, played from `fromMs` with one kind of input or with none. */
export interface Play {
  trace: Trace;
  fromMs: number;
  /** A checksum of the last picture, where the agent cannot see all that is drawn. */
  picture?: string;
}

export interface Plays {
  idle: Play;
  keys: Play;
  /** Each play with a finger, beside the same play with no input. */
  fingers: [touched: Play, idle: Play][];
}

const endOf = ({ trace }: Play): number | undefined => trace.frames.at(-1)?.ms;

function answeredAtMs(play: Play, idle: Play): number | undefined {
  const [first] = differences(play.trace, idle.trace, play.fromMs);
  return first?.ms ?? (play.picture === idle.picture ? undefined : endOf(play));
}

/** Two plays that did not keep the same times cannot show that an input did nothing. */
export function isIgnored(play: Play, idle: Play): boolean {
  return endOf(play) === endOf(idle) && answeredAtMs(play, idle) === undefined;
}

export function observeKeyboardOnly(
  { idle, keys, fingers }: Plays,
  screen: { name: string; signature: Signature; exits: string[] },
  screens: readonly { signature: Signature }[],
): Observation[] {
  const ms = answeredAtMs(keys, idle);
  if (ms === undefined || !fingers.every((pair) => isIgnored(...pair))) return [];
  // A key that leads to another screen may only be a shortcut for a button that does.
  const leaves = differences(keys.trace, idle.trace, ms, ms + LEAVING_MS).some(
    ({ frame, control }) =>
      ![undefined, screen, recognise(screens, control)].includes(recognise(screens, frame)),
  );
  if (leaves && screen.exits.length > 0) return [];
  const message = `"${screen.name}" answers keys, and no tap or swipe. An iPhone has no keys, so it cannot be played there. Add buttons, or listen for pointer events.`;
  return [{ rule: 'keyboard-only', message }];
}
