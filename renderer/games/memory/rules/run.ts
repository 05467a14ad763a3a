import { fraction, type Random } from '../../../kit/rules/random';
import { quietly, STEP_MS, type Outcome } from '../../../kit/rules/rules';
import { ICON_COUNT, TIMING } from '../tuning';

/** One game, from the first icon to the wrong tap. */
export interface Run {
  sequence: number[];
  random: Random;
  phase: 'watch' | 'turn' | 'lost';
  phaseMs: number;
  /** How much of the sequence has been tapped back this round. */
  entered: number;
  /** Right taps in a row, over all rounds. */
  streak: number;
  /** The last tap, while it still shows. */
  tap: { icon: number; leftMs: number } | null;
}

export type RunEvent = { type: 'lit' | 'correct' | 'wrong'; icon: number } | { type: 'round' };
export type IconState = 'idle' | 'lit' | 'correct' | 'wrong';

function nextRound(run: Run): Run {
  const [value, random] = fraction(run.random);
  const sequence = [...run.sequence, Math.floor(value * ICON_COUNT)];
  return { ...run, sequence, random, phase: 'watch', phaseMs: 0, entered: 0 };
}

export function startRun(random: Random): Run {
  return nextRound({
    sequence: [],
    random,
    phase: 'watch',
    phaseMs: 0,
    entered: 0,
    streak: 0,
    tap: null,
  });
}

/** The rounds completed. */
export function scoreOf({ sequence }: Run): number {
  return sequence.length - 1;
}

export function beatMs(run: Run): number {
  return Math.max(TIMING.fastestBeatMs, TIMING.slowestBeatMs - TIMING.quickeningMs * scoreOf(run));
}

function beatsShown(run: Run): number {
  return (run.phaseMs - TIMING.leadInMs) / beatMs(run);
}

function litIcon(run: Run): number | undefined {
  const beats = beatsShown(run);
  const lit = run.phase === 'watch' && beats >= 0 && beats % 1 < TIMING.litShare;
  return lit ? run.sequence[Math.floor(beats)] : undefined;
}

export function iconState(run: Run, icon: number): IconState {
  if (run.tap?.icon === icon) return run.phase === 'lost' ? 'wrong' : 'correct';
  return litIcon(run) === icon ? 'lit' : 'idle';
}

export function showAgain(run: Run): Run {
  return run.phase === 'watch' ? { ...run, phaseMs: 0 } : run;
}

export function tapIcon(run: Run, icon: number): Outcome<Run, RunEvent> {
  if (run.phase !== 'turn') return quietly(run);
  if (icon !== run.sequence[run.entered]) {
    const tap = { icon, leftMs: TIMING.lossMs };
    return { state: { ...run, phase: 'lost', phaseMs: 0, tap }, events: [{ type: 'wrong', icon }] };
  }
  const tap = { icon, leftMs: TIMING.correctFlashMs };
  const tapped = { ...run, tap, entered: run.entered + 1, streak: run.streak + 1 };
  const correct = { type: 'correct', icon } as const;
  if (tapped.entered < run.sequence.length) return { state: tapped, events: [correct] };
  return { state: nextRound(tapped), events: [correct, { type: 'round' }] };
}

export function stepRun(before: Run): Outcome<Run, RunEvent> {
  const tap =
    before.tap && before.tap.leftMs > STEP_MS
      ? { ...before.tap, leftMs: before.tap.leftMs - STEP_MS }
      : null;
  const run = { ...before, tap, phaseMs: before.phaseMs + STEP_MS };
  if (run.phase !== 'watch') return quietly(run);
  // The turn begins as the last light goes out, so that an eager player is not ignored.
  if (beatsShown(run) >= scoreOf(run) + TIMING.litShare)
    return quietly({ ...run, phase: 'turn', phaseMs: 0 });
  const icon = litIcon(run);
  const justLit = icon !== undefined && litIcon(before) === undefined;
  return { state: run, events: justLit ? [{ type: 'lit', icon }] : [] };
}

export function isOver(run: Run): boolean {
  return run.phase === 'lost' && run.tap === null;
}
