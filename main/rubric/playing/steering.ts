import { centreOf, type Point } from '../../../common/rects';
import { shareIn } from '../../judge/elements';
import { contactsOf } from '../../judge/rubric/contacts';
import { roomTo } from '../../judge/rubric/events';
import type { Reading } from '../../judge/rubric/reading';
import { spoilt, type PlayedStep } from '../../judge/rubric/recording';
import { along, isOnField, offset, shifted } from '../../judge/rubric/sprites';
import { OPPOSITE, UNIT, type Direction } from '../../judge/rubric/vocabulary';
import type { Player } from '../player';
import { isClear, nextMove } from './crossing';
import { catchUp, FRAME_MS, pause } from './inputs';
import type { Pilot } from './pilot';

// In game time.
const SETTLE_MS = 400;
const GAP_PATIENCE_MS = 6000;
const PUSH_MS = 20_000;
const CROSSING_MS = 40_000;
const MEETING_MS = 45_000;
const LANE_PATIENCE_MS = 8000;
/** As shares of the field: a thing that stops this near an edge was stopped by it, and one this near has arrived. */
const NEAR_EDGE = { stopped: 0.35, arrived: 0.17 };

type Result = Partial<PlayedStep>;

const extentOf = ({ field }: Reading, way: Direction): number =>
  UNIT[way].x === 0 ? field.height : field.width;

/** The things that cross the field, which spoil a trial if they hit the player. */
function trafficOf({ recording }: Reading): string[] {
  return Object.entries(recording.things).flatMap(([name, thing]) =>
    thing.kind === 'moving' && ['across', 'left', 'right'].includes(thing.heading) ? name : [],
  );
}

function cannotGo({ name }: Pilot, way: Direction): Result {
  return { failure: { why: `Nothing was found that moves the ${name} ${way}.`, isSpoilt: false } };
}

/** One step each way, with room to take it and nothing in the way. */
export async function move(pilot: Pilot, ways: Direction[]): Promise<Result> {
  const { player, reading, name, controls } = pilot;
  const isSteady = !reading.thing(name).drifts && !controls.isSingle;
  const traffic = isSteady ? trafficOf(reading) : [];
  const presses: NonNullable<PlayedStep['presses']> = [];
  const step = async (way: Direction): Promise<{ by: Point; press: (typeof presses)[number] }> => {
    const place = (): ReturnType<typeof shifted> =>
      shifted(pilot.box, UNIT[way], pilot.stepPt(way));
    if (traffic.length > 0)
      await player.until(
        () => isClear(place(), pilot.hazards(traffic), 0, 3 * SETTLE_MS),
        GAP_PATIENCE_MS,
        2 * FRAME_MS,
      );
    const [fromMs, from] = [player.nowMs, pilot.box];
    await pilot.press(way);
    await catchUp(
      player,
      fromMs + (isSteady ? Math.max(SETTLE_MS / 2, pilot.lengthMs(way) + FRAME_MS) : SETTLE_MS),
    );
    return {
      by: offset(from, pilot.box),
      press: { way, fromMs, toMs: player.nowMs },
    };
  };
  for (const way of ways) {
    if (!pilot.can(way)) return cannotGo(pilot, way);
    let made = await step(way);
    // At an edge there is no room, and the pointer may even be drawn in from beyond it.
    const isBlocked = controls.pointer
      ? along(made.by, way) < 1
      : Math.hypot(made.by.x, made.by.y) < 1;
    if (isBlocked && isSteady && pilot.can(OPPOSITE[way])) {
      await step(OPPOSITE[way]);
      made = await step(way);
    }
    presses.push(made.press);
  }
  return {
    presses,
    eventMs: presses[0]?.fromMs,
    apart: traffic[0] === undefined ? undefined : [name, traffic[0]],
  };
}

/** As far as it will go each way. */
export async function push(pilot: Pilot, ways: Direction[], holdMs?: number): Promise<Result> {
  const { player, reading, name } = pilot;
  const isOut = (): boolean => shareIn(pilot.box, reading.field) < 0.3;
  for (const way of ways) {
    if (!pilot.can(way)) return cannotGo(pilot, way);
    const room = (): number => roomTo(way, pilot.box, reading.field);
    let leastRoom = room();
    if (pilot.controls.pointer) {
      // A game may listen only while the pointer is on it, so it goes up to the edge before it goes past.
      for (const beyondPt of [-30, -2, 80]) {
        const toEdge = roomTo(way, { ...centreOf(pilot.box), width: 0, height: 0 }, reading.field);
        await pilot.pointTo(
          centreOf(shifted(pilot.box, UNIT[way], toEdge + beyondPt)),
          UNIT[way].y !== 0,
        );
        await pause(player, SETTLE_MS);
        leastRoom = Math.min(leastRoom, room());
      }
    } else if (holdMs !== undefined) {
      await pilot.press(way, holdMs);
      leastRoom = Math.min(leastRoom, room());
    }
    const isPressed = !pilot.controls.pointer && holdMs === undefined;
    for (
      let idle = 0, endMs = player.nowMs + PUSH_MS;
      isPressed && idle < 4 && !isOut() && player.nowMs < endMs;
    ) {
      await pilot.press(way);
      idle = room() < leastRoom - 0.5 ? 0 : idle + 1;
      leastRoom = Math.min(leastRoom, room());
      if (idle > 0) await pause(player, 2 * FRAME_MS);
    }
    if (isOut()) return {};
    if (leastRoom > NEAR_EDGE.stopped * extentOf(reading, way))
      return spoilt(`The ${name} could not be taken ${way} as far as the edge.`);
  }
  return {};
}

/** To one edge, between whatever is to be avoided. The event is the step that gets there. */
export async function steer(pilot: Pilot, way: Direction, avoid: string[]): Promise<Result> {
  const { player, reading, name } = pilot;
  if (!pilot.can(way)) return cannotGo(pilot, way);
  const apart = avoid[0] === undefined ? undefined : ([name, avoid[0]] as [string, string]);
  const [start, stepPt, lengthMs] = [pilot.box, pilot.stepPt(way), pilot.lengthMs(way)];
  const extent = extentOf(reading, way);
  const room = (): number => roomTo(way, pilot.box, reading.field);
  // A new track takes a moment to show where it is going.
  if (apart) await pause(player, 2 * SETTLE_MS);
  let arrivalMs: number | undefined;
  let [lastStepMs, idle] = [player.nowMs, 0];
  for (const endMs = player.nowMs + CROSSING_MS; player.nowMs < endMs;) {
    const [ms, before] = [player.nowMs, room()];
    const behind = pilot.can(OPPOSITE[way])
      ? Math.round(along(offset(start, pilot.box), way) / stepPt)
      : 0;
    const hop = {
      by: { x: UNIT[way].x * stepPt, y: UNIT[way].y * stepPt },
      lengthMs,
      behind,
      ahead: Math.max(1, Math.floor(before / stepPt)),
    };
    const next = apart ? nextMove(pilot.box, hop, pilot.hazards(avoid)) : 1;
    if (next === 0) await pause(player, FRAME_MS);
    else await pilot.press(next === 1 ? way : OPPOSITE[way]);
    const isPutBack = room() > before + 1.5 * stepPt;
    if (next === 1) {
      if (before - stepPt <= NEAR_EDGE.arrived * extent) arrivalMs ??= ms;
      idle = Math.abs(room() - before) < 0.5 ? idle + 1 : 0;
      if (idle === 0) lastStepMs = ms;
      else await pause(player, 3 * FRAME_MS);
    }
    const isPutBackSince = isPutBack || room() > before + 1.5 * stepPt;
    if (
      isPutBackSince ||
      idle >= 2 ||
      !isOnField(pilot.box, reading.field) ||
      (pilot.track?.lastMs ?? 0) < player.nowMs - SETTLE_MS
    ) {
      const isThere =
        arrivalMs !== undefined ||
        (next === 1 && before - stepPt <= NEAR_EDGE.stopped * extent && idle >= 2);
      return isThere
        ? { apart, eventMs: arrivalMs ?? lastStepMs }
        : spoilt(`The ${name} was stopped before it got across.`);
    }
  }
  return spoilt(`The ${name} found no way across.`);
}

/** The row, away from where the player starts, that something is soonest to come along. */
function laneFor(pilot: Pilot, other: string): number | undefined {
  const start = pilot.reading.thing(pilot.name).start ?? pilot.box;
  const centre = centreOf(pilot.box);
  const tracks = pilot.reading.tracksOf(other);
  const away = tracks.filter(({ box }) => Math.abs(offset(start, box).y) > 1.3 * start.height);
  const cost = ({ box, velocity, lastMs }: (typeof tracks)[number]): number => {
    const isComing = lastMs >= pilot.reading.nowMs && (centre.x - centreOf(box).x) * velocity.x > 0;
    return Math.abs(centreOf(box).y - centre.y) + (isComing ? 0 : 0.8 * start.height);
  };
  const [best] = (away.length > 0 ? away : tracks).sort((a, b) => cost(a) - cost(b));
  return best && centreOf(best.box).y;
}

/**
 * Goes on until the two have surely touched. The event is the touch.
 * @param moment One moment of bringing that about.
 */
export async function meet(
  player: Player,
  reading: Reading,
  [name, other]: [string, string],
  moment: () => Promise<unknown>,
): Promise<Result> {
  const startMs = player.nowMs;
  for (const endMs = startMs + MEETING_MS; player.nowMs < endMs;) {
    const fromMs = Math.max(startMs, player.nowMs - 3 * FRAME_MS);
    await moment();
    if (!contactsOf(reading, name, other, fromMs).some(({ isSure }) => isSure)) continue;
    const contact = contactsOf(reading, name, other, Math.max(startMs, fromMs - 3000)).findLast(
      ({ isSure }) => isSure,
    );
    return { eventMs: contact?.ms };
  }
  return spoilt(`The ${name} could not be made to touch the ${other}.`);
}

/** One moment of getting the player into something's way. */
export function intercepting(pilot: Pilot, other: string): () => Promise<void> {
  const spec = pilot.reading.thing(other);
  const isTraffic =
    spec.kind === 'moving' &&
    ['across', 'left', 'right'].includes(spec.heading) &&
    !pilot.controls.isSingle;
  let lane: { y?: number; untilMs: number } = { untilMs: 0 };
  return async () => {
    if (!isTraffic) return pilot.chase(other);
    const { nowMs } = pilot.player;
    if (nowMs >= lane.untilMs || lane.y === undefined)
      lane = { y: laneFor(pilot, other), untilMs: nowMs + LANE_PATIENCE_MS };
    return pilot.approach({ y: lane.y });
  };
}
