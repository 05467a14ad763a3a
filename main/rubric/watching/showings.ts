import type { Landmark } from '../../judge/screens';
import { met, notMet, seconds, undecided, type Evidence, type Proposal } from '../proposal';

/** How often to look, to time a screen. */
export const TIMING_STEP_MS = 50;

export interface Showing extends Landmark {
  fromMs: number;
  /** The first look without it, or the last look of all. */
  toMs: number;
}

/** Times each sign over a run of looks. One that blinks counts from its first look to its last. */
export class Stopwatch {
  private readonly byKey = new Map<string, Showing>();
  private present = new Set<string>();

  get showings(): Showing[] {
    return [...this.byKey.values()];
  }

  see(signs: Landmark[], ms: number): void {
    for (const showing of this.byKey.values()) if (this.present.has(showing.key)) showing.toMs = ms;
    for (const sign of signs) {
      const known = this.byKey.get(sign.key);
      const weight = Math.max(sign.weight, known?.weight ?? 0);
      this.byKey.set(sign.key, { ...sign, weight, fromMs: known?.fromMs ?? ms, toMs: ms });
    }
    this.present = new Set(signs.map(({ key }) => key));
  }
}

/** Whether a time is the one that was asked for. What is too close to the limit to measure is undecided. */
export function judgeDuration(
  subject: string,
  ms: number,
  asked: { ms: number; slackMs: number },
  ...evidence: (Evidence | undefined)[]
): Proposal {
  const overMs = Math.abs(ms - asked.ms) - asked.slackMs;
  const says = `${subject} showed for ${seconds(ms)}`;
  const asks = `${says}; the rubric asks for ${asked.ms / 1000}, give or take ${asked.slackMs / 1000}.`;
  if (overMs <= TIMING_STEP_MS / 2) return met(`${says}.`, ...evidence);
  if (overMs > 2 * TIMING_STEP_MS) return notMet(asks, ...evidence);
  return undecided(`${asks} That is too close to call.`, ...evidence);
}
