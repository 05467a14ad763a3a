import pTimeout from 'p-timeout';
import { LINE_VERDICTS, type LineResult, type RubricResult } from '../../common/rubric';
import { oneLine } from '../../common/text/one-line';
import type { SourceFile } from '../submissions/sources';
import type { Fresh } from '../play/fresh';
import { Examiner } from './examiner';
import { exhibit, type Archive } from './exhibits';
import { findCode } from './find-code';
import type { Line } from './format/schema';
import type { Rubric } from './load';
import { CannotTell, undecided, type Proposal } from './proposal';
import { judgeIn } from './scripts';

const LOADS = { spare: 30, perLine: 16 };
/** In wall time, and only so that nothing can hang. A usual game takes seconds. */
const PATIENCE_MINUTES = 10;

export interface Marking {
  /** Or why the game cannot be played. */
  fresh: Fresh | string;
  sources(): Promise<SourceFile[]>;
  archive: Archive;
  /** What an iPhone would do differently with the game's sound. */
  soundWarnings?(): Promise<string[]>;
  /** From 0 to 1. */
  progress?(share: number, doing: string): void;
}

/** Plays a game against a rubric, and proposes a verdict for each line. */
export async function markAgainst(rubric: Rubric, marking: Marking): Promise<RubricResult> {
  const { name, lines } = rubric;
  const { fresh, archive } = marking;
  const proposals = typeof fresh === 'string' ? undefined : await judgeAll(rubric, fresh, marking);
  const sources = lines.some(({ source }) => source) ? await marking.sources() : [];
  const soundWarnings = (await marking.soundWarnings?.()) ?? [];
  const results: LineResult[] = [];
  for (const line of lines) {
    const { id, title, points, source } = line;
    const code = source && findCode(sources, source);
    const { verdict, why, evidence } =
      proposals?.get(line) ?? undecided(isPlayed(line) ? String(fresh) : leftToGrader(code));
    const isHeard = soundWarnings.length > 0 && evidence.some(({ kind }) => kind === 'sound');
    const warnings = isHeard ? soundWarnings : undefined;
    const exhibits = await exhibit(id, evidence, archive);
    results.push({ id, title, points, verdict, why: oneLine(why), ...exhibits, warnings, code });
  }
  return { name, lines: results };
}

const isPlayed = ({ steps, script }: Line): boolean => (steps ?? script) !== undefined;

function leftToGrader(code: unknown[] | undefined): string {
  if (!code) return 'This line is the grader’s to judge.';
  return `This line is the grader’s to judge. ${code.length > 0 ? 'These lines of code look likely.' : 'No likely code was found.'}`;
}

async function judgeAll(
  rubric: Rubric,
  fresh: Fresh,
  marking: Marking,
): Promise<Map<Line, Proposal>> {
  const lines = rubric.lines.filter(isPlayed);
  const examiner = new Examiner(fresh, LOADS.spare + LOADS.perLine * lines.length, rubric);
  const late = undecided(`It was not reached in ${PATIENCE_MINUTES} minutes.`);
  const proposals = new Map(lines.map((line) => [line, late]));
  const left = [...lines];
  let done = 0;
  // From both ends, since neighbouring lines would only wait for the same study.
  const work = async (take: () => Line | undefined): Promise<void> => {
    for (let line = take(); line; line = take()) {
      proposals.set(line, await judge(line, examiner));
      marking.progress?.(++done / lines.length, line.id);
    }
  };
  const working = Promise.all([work(() => left.shift()), work(() => left.pop())]);
  await pTimeout(working, { milliseconds: 60_000 * PATIENCE_MINUTES, message: false });
  examiner.close();
  return new Map(proposals);
}

async function judge(line: Line, examiner: Examiner): Promise<Proposal> {
  const { id, steps, script = '' } = line;
  try {
    const proposal = steps
      ? await examiner.stepJudge.judge(line)
      : await (
          await judgeIn(script, id)
        )(examiner);
    if (isProposal(proposal)) return proposal;
    return undecided('The rubric’s script returned no met(), notMet() or undecided().');
  } catch (error: unknown) {
    if (error instanceof CannotTell) return error.proposal;
    const cause = error instanceof Error ? error.message : String(error);
    return undecided(`The rubric’s ${steps ? 'steps' : 'script'} could not go on: ${cause}`);
  }
}

function isProposal(value: unknown): value is Proposal {
  const { verdict, why, evidence } = (value ?? {}) as Partial<Proposal>;
  return (
    LINE_VERDICTS.some((each) => each === verdict) &&
    typeof why === 'string' &&
    Array.isArray(evidence)
  );
}
