import type { Device } from '../../../common/devices/devices';
import { judgeFit } from '../../judge/rubric/layout-claims';
import { judgeIgnored } from '../../judge/rubric/line';
import { unknown, type Outcome, type Things } from '../../judge/rubric/recording';
import { leavesOf } from '../../judge/rubric/vocabulary';
import type { Examiner } from '../examiner';
import type { Line, Step } from '../format/schema';
import type { Rubric } from '../load';
import { allOf, CannotTell, proposalOf, shown, type Proposal } from '../proposal';
import { setUpPlay, type SetUp } from './set-up';
import { actingLength, expectationsIn, playTrial, type LineTrial, type TrialPlan } from './trial';

const MOST_TRIALS = 4;
/** Later trials take their seeds from here on. */
const FIRST_OTHER_SEED = 1000;

/** How these steps go depends on Lilypad's own play, which may have been at fault. */
const isSkilled = (step: Step): boolean =>
  [
    step.meet,
    step.steer,
    step.copy,
    step.follow,
    step.dodge,
    step.until,
    step.move,
    step.expect?.while,
  ].some(Boolean);

/** Judges the lines that have steps. Lines whose actions are the same share their trials. */
export class StepJudge {
  private setUp: Promise<SetUp> | undefined;
  private readonly trials = new Map<string, Promise<Map<Line, LineTrial>>>();

  constructor(
    private readonly examiner: Examiner,
    private readonly rubric: Pick<Rubric, 'lines' | 'things' | 'start'>,
  ) {}

  /** @throws CannotTell if play could not be reached. */
  findThings(): Promise<SetUp> {
    const { things, start, lines } = this.rubric;
    const claims = lines
      .flatMap(({ steps = [] }) => expectationsIn(steps, things))
      .flatMap((each) => each ?? []);
    const needsTones = claims
      .flatMap(({ claim }) => leavesOf(claim))
      .some((claim) => claim.kind === 'sound' && claim.wanted === 'new');
    return (this.setUp ??= setUpPlay(this.examiner, { things, start, needsTones }));
  }

  async judge(line: Line): Promise<Proposal> {
    const { steps = [] } = line;
    const results: LineTrial[] = [];
    const having = (state: Outcome['state']): LineTrial[] =>
      results.filter(({ outcome }) => outcome.state === state);
    // A mark is denied on one trial only where no skill of Lilypad's had a part in it.
    const failuresNeeded = steps.some(isSkilled) ? 2 : 1;
    while (
      results.length < MOST_TRIALS &&
      having('held').length === 0 &&
      having('failed').length < failuresNeeded
    ) {
      const result = (await this.trial(line, results.length)).get(line) as LineTrial;
      results.push(result);
      if (
        result.outcome.state === 'unknown' &&
        !result.outcome.isSpoilt &&
        having('failed').length === 0
      )
        break;
    }
    const [[held], [failed]] = [having('held'), having('failed')];
    const last = results.at(-1) as LineTrial;
    const { outcome, evidence } = failed ?? held ?? last;
    const isDoubted = failed && (held ?? having('failed').length < failuresNeeded);
    const other = held ?? having('unknown').at(-1);
    const doubt = unknown(`${outcome.why} In another trial: ${other?.outcome.why ?? ''}`);
    const parts = [proposalOf(isDoubted ? doubt : outcome, ...evidence)];
    for (const [index, { expect }] of steps.entries())
      for (const phone of expect?.layout ?? [])
        if (parts.every(({ verdict }) => verdict === 'met'))
          parts.push(await this.layoutAfter(line, index, phone));
    return allOf(parts.filter(({ why }) => why !== ''));
  }

  private isInPlay({ from }: Line): boolean {
    const { things, start } = this.rubric;
    const canBegin =
      start.length > 0 ||
      Object.values(things).some(({ kind }) => kind !== 'number' && kind !== 'named');
    return from === undefined ? canBegin : from === 'play';
  }

  /** A line on the first screen needs the set-up only for things that are found by comparing runs. */
  private async planFor(line: Line, lines: Step[][], attempt: number): Promise<TrialPlan> {
    const isInPlay = this.isInPlay(line);
    const compared = Object.entries(this.rubric.things).filter(([, thing]) => 'by' in thing);
    const isNeeded =
      isInPlay || compared.some(([name]) => JSON.stringify(lines).includes(JSON.stringify(name)));
    const setUp = isNeeded ? await this.findThings() : undefined;
    const things: Things = setUp?.things ?? this.rubric.things;
    return { lines, things, setUp, isInPlay, attempt };
  }

  private trial(line: Line, attempt: number): Promise<Map<Line, LineTrial>> {
    const keyOf = (each: Line): string => {
      const { steps = [] } = each;
      return JSON.stringify([this.isInPlay(each), steps.slice(0, actingLength(steps))]);
    };
    // Only the first trial is shared, since a line that is tried again seldom has company.
    const sharers =
      attempt > 0
        ? [line]
        : this.rubric.lines.filter((each) => each.steps && keyOf(each) === keyOf(line));
    const key = attempt > 0 ? `${line.id} ${attempt}` : keyOf(line);
    const trial = this.trials.get(key) ?? this.play(line, sharers, attempt);
    this.trials.set(key, trial);
    return trial;
  }

  private async play(line: Line, sharers: Line[], attempt: number): Promise<Map<Line, LineTrial>> {
    const plan = await this.planFor(
      line,
      sharers.map(({ steps = [] }) => steps),
      attempt,
    );
    const seed = attempt > 0 ? FIRST_OTHER_SEED + attempt : undefined;
    const run = (isControl: boolean): ReturnType<typeof playTrial> =>
      this.examiner.play((player) => playTrial(player, { ...plan, isControl }), { seed });
    const ignoredAt = line.steps?.findIndex(({ ignored }) => ignored) ?? -1;
    const [{ reading, lines }, control] = await Promise.all([
      run(false),
      ignoredAt >= 0 ? run(true) : undefined,
    ]);
    const ignored = reading.recording.played[ignoredAt];
    const results = lines.map((result, at): LineTrial => {
      const baseline = control?.lines[at]?.outcome;
      if (!control || !baseline || !ignored || ignored.failure) return result;
      // Unless the steps work without that input, nothing is known of the input.
      if (baseline.state !== 'held')
        return { ...result, outcome: { ...baseline, state: 'unknown' } };
      return { ...result, outcome: judgeIgnored(ignored, reading, control.reading) };
    });
    return new Map(sharers.map((each, at) => [each, results[at] as LineTrial]));
  }

  private async layoutAfter(line: Line, index: number, phone: Device): Promise<Proposal> {
    const plan = await this.planFor(line, [(line.steps ?? []).slice(0, index + 1)], 0);
    return this.examiner.play(
      async (player) => {
        const { reading } = await playTrial(player, { ...plan, isControl: true });
        const failure = Object.values(reading.recording.played).find(
          (step) => step?.failure,
        )?.failure;
        if (failure)
          throw new CannotTell(failure.why, shown(await player.photo(), 'Where the steps ended'));
        const outcome = judgeFit(await player.settle(), player.view, phone);
        return proposalOf(
          outcome,
          shown(await player.photo(), `${phone.width}×${phone.height}`, outcome.boxes),
        );
      },
      { phone },
    );
  }
}
