import { count, oneOf } from '../../../common/text/wording';
import type { Trace } from '../../../common/trace';
import { stepsOf } from '../../judge/rubric/events';
import {
  changedNothing,
  errorCaused,
  identifyPlayer,
  identifyShot,
} from '../../judge/rubric/identify';
import { fatalError } from '../../judge/rubric/line';
import { isClock, keyOf } from '../../judge/rubric/numbers';
import { Reading } from '../../judge/rubric/reading';
import type { Identity, Things } from '../../judge/rubric/recording';
import { hasHeading, isSprite } from '../../judge/rubric/sprites';
import type { ThingSpec } from '../../judge/rubric/vocabulary';
import type { Action } from '../../play/actions';
import { hasContent, isLoading } from '../../play/arrive';
import type { Examiner } from '../examiner';
import type { Step } from '../format/schema';
import type { Player } from '../player';
import { CannotTell, shown } from '../proposal';
import { hintsOf } from './basic-steps';
import { isSingleInput, measure, probe, type Controls, type ProbedInput } from './controls';
import { Copier } from './copier';
import { catchUp, FRAME_MS, pause, send } from './inputs';
import { retrace, walk, type TimedInput } from './way-in';

// In game time.
const CONTROL_MS = { usual: 3500, buttons: 6500 };
/** A game that counts down may move before it listens. */
const COUNTDOWN_MS = 4000;
const HINT_GAP_MS = 500;
const MOST_WALKS = 3;
const MOST_TONE_ROUNDS = 5;

export interface Route {
  inputs: TimedInput[];
  /** When play begins. */
  startMs: number;
}

/** All that is found out about a game once, and shared by every line. */
export interface SetUp {
  route: Route;
  things: Things;
  controls: Partial<Record<string, Controls>>;
  /** The input that sets off each thing that is launched. */
  launchers: Partial<Record<string, Action>>;
}

export interface Description {
  things: Record<string, ThingSpec>;
  start: Step[];
  /** Some line asks for a sound that is new, so the pads' own tones must be known. */
  needsTones: boolean;
}

export function readingOf(
  { trace }: { trace: Trace },
  things: Things,
  startMs: number,
  isInPlay = true,
): Reading {
  return new Reading({ trace, things, startMs, isInPlay, played: {} });
}

/** When the rubric's things were first seen in action, if they have been since some time. */
export function playBegan(reading: Reading, sinceMs: number): number | undefined {
  const { field, recording } = reading;
  const times = Object.entries(recording.things).flatMap(([name, thing]) => {
    if (thing.kind === 'pads')
      return reading
        .flashesOf(name)
        .some(({ isEcho, fromMs, toMs }) => !isEcho && fromMs >= sinceMs && toMs)
        ? [sinceMs]
        : [];
    const flaps = thing.kind === 'controlled' && thing.by.some(isSingleInput);
    const tracks = flaps
      ? reading.tracks.filter(
          (track) =>
            isSprite(track.element, field) &&
            hasHeading(track, 'freely') &&
            Math.abs(track.box.x - track.first.x) < 20,
        )
      : thing.kind === 'moving' && thing.heading !== 'never'
        ? reading.tracksOf(name).filter((track) => hasHeading(track, thing.heading))
        : [];
    return tracks.flatMap(
      (track) => stepsOf(track).find(({ ms }) => ms > sinceMs + 2 * FRAME_MS)?.fromMs ?? [],
    );
  });
  return times.length > 0 ? Math.min(...times) : undefined;
}

const isLively = (thing: ThingSpec): boolean =>
  thing.kind === 'pads' || (thing.kind === 'moving' && thing.heading !== 'never');

/** Gets into play, and finds the rubric's things there by comparing runs on one seed. */
class Search {
  constructor(
    private readonly examiner: Examiner,
    private readonly rubric: Description,
  ) {}

  async find(): Promise<SetUp> {
    const specs = Object.values(this.rubric.things);
    let best: SetUp | undefined;
    for (let walks = 0; walks < MOST_WALKS; walks++) {
      const { route, stuck } = await this.examiner.play((player) => this.walkIn(player, walks));
      if (stuck && best) break;
      if (stuck && !specs.some(({ kind }) => kind === 'controlled')) throw stuck;
      const setUp = await this.identify(
        specs.some(({ kind }) => kind === 'pads') ? await this.shorten(route) : route,
      );
      if (this.hasPlayer(setUp)) return setUp;
      if (stuck) throw stuck;
      if (walks === 0) {
        const later = await this.identify({ ...route, startMs: route.startMs + COUNTDOWN_MS });
        if (this.hasPlayer(later)) return later;
      }
      best ??= setUp;
    }
    return best as SetUp;
  }

  private hasPlayer({ things }: SetUp): boolean {
    const acted = Object.values(things).filter(
      ({ kind }) => kind === 'controlled' || kind === 'launched',
    );
    return acted.length === 0 || acted.some(({ missing }) => !missing);
  }

  /** @param more How many times play has seemed to begin, and then had no player in it. */
  private async walkIn(
    player: Player,
    more: number,
  ): Promise<{ route: Route; stuck?: CannotTell }> {
    const { things, start } = this.rubric;
    player.film(FRAME_MS);
    const isReady = await player.until(
      (frame) => hasContent(frame) && !isLoading(frame),
      1000,
      FRAME_MS,
    );
    if (!isReady) await player.arrive();
    await pause(player, FRAME_MS);
    const reading = readingOf(player, things, 0);
    const inputs: TimedInput[] = [];
    for await (const action of hintsOf(start, player)) {
      inputs.push({ atMs: player.nowMs, action });
      await send(player, action);
      if (inputs.length < start.length) await pause(player, HINT_GAP_MS);
    }
    const endOf = (some: TimedInput[], orMs: number): number =>
      some.length > 0 ? (some.at(-1)?.atMs ?? 0) + 2 * FRAME_MS : orMs;
    const readyMs = endOf(inputs, player.nowMs);
    const isWatched = Object.values(things).some(isLively);
    let beganMs: number | undefined;
    const hasArrived = (sinceMs: number): boolean =>
      (beganMs = isWatched
        ? playBegan(reading, sinceMs)
        : player.nowMs >= sinceMs + HINT_GAP_MS
          ? sinceMs + HINT_GAP_MS * Number(inputs.length + more > 0)
          : undefined) !== undefined;

    let isSeen =
      inputs.length > 0 &&
      (await player.until(() => hasArrived(inputs.at(-1)?.atMs ?? 0), 3000, 5 * FRAME_MS)) !==
        undefined;
    const hinted = [...inputs];
    for (let turn = Number(isSeen); turn <= more; turn++) {
      const walked = await walk(player, { hasArrived }, { mustAct: turn > 0 });
      inputs.push(...walked.inputs);
      if (!(isSeen = walked.hasArrived)) break;
    }
    if (isSeen)
      return {
        route: { inputs, startMs: Math.max(endOf(inputs, readyMs), (beganMs ?? 0) - 2 * FRAME_MS) },
      };
    // What should move may be missing from an unfinished game, whose player can be judged all the same.
    const likeliest = hinted.length > 0 ? hinted : inputs.slice(0, 1);
    const why =
      fatalError(reading) ??
      `Lilypad could not get into play: it tried ${count(inputs.length, 'input')}, and never saw the ${oneOf(Object.keys(things).filter((name) => isLively(things[name] as ThingSpec)))} in action.`;
    const stuck = new CannotTell(why, shown(await player.photo(), 'Where it stopped'));
    return {
      stuck,
      route: { inputs: likeliest, startMs: endOf(likeliest, readyMs) + HINT_GAP_MS },
    };
  }

  /** Leaves out the inputs that play does not need, since one of them may have changed the game's settings. */
  private async shorten(whole: Route): Promise<Route> {
    const works = (inputs: TimedInput[]): Promise<boolean> =>
      this.examiner.play(async (player) => {
        await retrace(player, inputs, whole.startMs);
        const reading = readingOf(player, this.rubric.things, whole.startMs);
        const sinceMs = inputs.at(-1)?.atMs ?? 0;
        return (
          (await player.until(
            () => playBegan(reading, sinceMs) !== undefined,
            6000,
            10 * FRAME_MS,
          )) !== undefined
        );
      });
    for (let kept = 1; kept < Math.min(whole.inputs.length, 5); kept++)
      if (await works(whole.inputs.slice(-kept)))
        return { ...whole, inputs: whole.inputs.slice(-kept) };
    return whole;
  }

  private async identify(route: Route, mayExtend = true): Promise<SetUp> {
    const specs = Object.entries(this.rubric.things);
    const setUp: SetUp = { route, things: { ...this.rubric.things }, controls: {}, launchers: {} };
    const { things } = setUp;
    const record = <Result>(
      how: (player: Player) => Promise<Result>,
    ): Promise<{ trace: Trace; result: Result }> =>
      this.examiner.play(async (player) => {
        await retrace(player, route.inputs, route.startMs);
        return { result: await how(player), trace: player.trace };
      });
    const hasButtons = specs.some(([, spec]) => 'by' in spec && spec.by.includes('buttons'));
    let idle: Promise<{ trace: Trace }> | undefined;
    const control = async (): Promise<Trace> =>
      (
        await (idle ??= record((player) =>
          catchUp(player, route.startMs + CONTROL_MS[hasButtons ? 'buttons' : 'usual']),
        ))
      ).trace;
    const probes = new Map<string, Promise<{ trace: Trace; result: ProbedInput[] }>>();

    for (const [name, spec] of specs) {
      if (spec.kind === 'pads' && this.rubric.needsTones)
        things[name] = {
          ...spec,
          ...(await record((player) => tonesOf(player, name, setUp))).result,
        };
      if (
        spec.kind === 'number' &&
        spec.labels.includes('any') &&
        specs.some(([, other]) => 'by' in other)
      )
        things[name] = {
          ...spec,
          clocks: readingOf({ trace: await control() }, {}, 0)
            .allCounters.filter(isClock)
            .map(keyOf),
        };
      if (!('by' in spec)) continue;
      let isSure = true;
      let fatal: string | undefined;
      let identity: Identity | undefined;
      for (const by of spec.by) {
        if (!probes.has(by))
          probes.set(
            by,
            record((player) => probe(player, by)),
          );
        const [idleTrace, { trace, result: made }] = await Promise.all([
          control(),
          probes.get(by) as ReturnType<typeof record<ProbedInput[]>>,
        ]);
        const [first] = made;
        identity =
          spec.kind === 'controlled'
            ? identifyPlayer(made, trace, idleTrace, spec.named)
            : first && identifyShot(first, trace, idleTrace, spec.named);
        const error = errorCaused(trace, idleTrace);
        fatal ??= error;
        isSure &&= error !== undefined || changedNothing(trace, idleTrace);
        if (!identity) continue;
        things[name] = { ...spec, ...identity };
        if (spec.kind === 'launched') setUp.launchers[name] = first?.action;
        const [track] =
          spec.kind === 'controlled'
            ? readingOf({ trace }, things, route.startMs).tracksOf(name)
            : [];
        if (track) setUp.controls[name] = measure(made, track, identity.drifts ?? false);
        // A snake or a bird that waits for its first input is not in play until it has had it.
        const waker =
          track &&
          !identity.drifts &&
          made.find(({ fromMs, toMs }) =>
            stepsOf(track).some(({ ms }) => ms > fromMs && ms <= toMs),
          );
        if (
          mayExtend &&
          waker &&
          waker.action &&
          stepsOf(track).some(({ ms }) => ms > waker.toMs - 4 * FRAME_MS && ms <= waker.toMs)
        ) {
          const inputs = [...route.inputs, { atMs: route.startMs, action: waker.action }];
          const woken = await this.identify(
            { inputs, startMs: route.startMs + 2 * FRAME_MS },
            false,
          );
          if (woken.things[name]?.drifts) return woken;
        }
        break;
      }
      if (identity) continue;
      const did = spec.kind === 'controlled' ? `moved the ${name}` : `launched the ${name}`;
      const tried = oneOf(
        spec.by.map((by) =>
          isSingleInput(by) ? by : `the ${by === 'wasd' ? 'W, A, S and D keys' : by}`,
        ),
      );
      things[name] = {
        ...spec,
        missing: {
          why: `Nothing ${did} when Lilypad tried ${tried}.${fatal ? ` The game stopped at an error: ${fatal}` : ''}`,
          isSure,
        },
      };
    }
    // Unless something else answered, this may be a menu that only looks like play.
    const isPlay = this.hasPlayer(setUp);
    for (const thing of Object.values(things)) if (thing.missing) thing.missing.isSure &&= isPlay;
    return setUp;
  }
}

/** Plays some rounds rightly, and notes what each pad sounds like when the game shows it. */
async function tonesOf(player: Player, name: string, { things, route }: SetUp): Promise<Identity> {
  const reading = readingOf(player, things, route.startMs);
  const copier = new Copier(player, reading, name);
  const shownSoFar = (): ReturnType<Reading['flashesOf']> =>
    reading.flashesOf(name).filter(({ isEcho }) => !isEcho);
  const lit = (): number[] => [...new Set(shownSoFar().map(({ pad }) => pad))];
  for (
    let round = 0;
    round < MOST_TONE_ROUNDS && lit().length < Math.max(1, reading.padsOf(name).length);
    round++
  )
    if ((await copier.copy()).failure) break;
  await pause(player, 300);
  await player.sounds();
  const isTone = ({ at }: { at: number }): boolean =>
    shownSoFar().some(({ fromMs }) => Math.abs(at - fromMs) <= 200);
  return {
    tones: player.trace.sounds.filter(isTone).map(({ signature }) => signature),
    litPads: lit(),
  };
}

/** @throws CannotTell if play could not be reached. */
export function setUpPlay(examiner: Examiner, rubric: Description): Promise<SetUp> {
  return new Search(examiner, rubric).find();
}
