import type { Samples } from './samples';
import type { Score } from './score';
import { renderEffect, renderLoop } from './synth';

export interface RenderJob {
  kind: 'loop' | 'effect';
  scores: Score[];
}

export function runJob({ kind, scores }: RenderJob): Samples[] {
  return scores.map(kind === 'loop' ? renderLoop : renderEffect);
}
