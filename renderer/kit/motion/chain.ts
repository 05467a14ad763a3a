import { easeInOut, easeOut, type Ease } from './ease';

type Values<Key extends string> = Record<Key, number>;

/** A keyframe: reach these values in this time. One with no values is a wait. */
export interface Step<Key extends string> {
  to?: Partial<Values<Key>>;
  ms: number;
  ease?: Ease;
}

/** Values as a pure function of time, so any phone can draw any instant of it. */
export interface Motion<Key extends string> {
  durationMs: number;
  at(ms: number): Values<Key>;
}

function mix<Key extends string>(
  from: Values<Key>,
  to: Partial<Values<Key>>,
  amount: number,
): Values<Key> {
  const mixed = { ...from };
  for (const key in from) mixed[key] = from[key] + ((to[key] ?? from[key]) - from[key]) * amount;
  return mixed;
}

export function chain<Key extends string>(
  from: Values<Key>,
  ...steps: Step<NoInfer<Key>>[]
): Motion<Key> {
  return {
    durationMs: steps.reduce((total, step) => total + step.ms, 0),
    at(ms) {
      let values = from;
      let leftMs = Math.max(0, ms);
      for (const { to = {}, ms: stepMs, ease = easeInOut } of steps) {
        if (leftMs < stepMs) return mix(values, to, ease(leftMs / stepMs));
        values = { ...values, ...to };
        leftMs -= stepMs;
      }
      return values;
    },
  };
}

/** How far past the target, as a share of the way there, and how much of the time that takes. */
const OVERSHOOT = { beyond: 0.14, rushShare: 0.58 };

/** The house style of arriving: rush a little past the target, then settle back onto it. */
export function overshoot<Key extends string>(
  from: Values<Key>,
  to: Values<NoInfer<Key>>,
  ms: number,
  delayMs = 0,
): Motion<Key> {
  const rushMs = Math.round(ms * OVERSHOOT.rushShare);
  return chain(
    from,
    { ms: delayMs },
    { to: mix(from, to, 1 + OVERSHOOT.beyond), ms: rushMs, ease: easeOut },
    { to, ms: ms - rushMs },
  );
}
