import type { Landmark } from '../../judge/screens';
import { judgeDuration as outcomeOfDuration } from '../../judge/rubric/text-claims';
import { proposalOf, type Evidence, type Proposal } from '../proposal';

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
  return proposalOf(outcomeOfDuration(subject, ms, asked), ...evidence);
}
