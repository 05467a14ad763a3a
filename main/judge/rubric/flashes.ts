import { areaOf, centreOf, distance } from '../../../common/rects';
import { isControl, type SeenElement } from '../../../common/sight';
import { indexAt, type Frame, type Trace } from '../../../common/trace';
import { shareIn } from '../elements';
import { alikeGroups } from './sprites';

// In game time.
/** A pad that looks different for longer has changed for good. */
const LONGEST_FLASH_MS = 2000;
/** Pads that change this close together are being dimmed or celebrated, and are no sequence. */
const TOGETHER_MS = 110;
/** A flash this soon after a tap on that pad is the tap's own. */
const ECHO_MS = 350;
/** The same sound again this much later, in one long flash, is the same pad twice. */
const REPEAT_MS = 200;
const SMALLEST_PAD_PT = 24;
const MOST_PADS = 25;
/** Fewer things than this are pads only if they are buttons, since any two things may blink. */
const USUAL_PADS = 4;

export interface Flash {
  pad: number;
  fromMs: number;
  /** Absent while it is still lit. */
  toMs?: number;
  /** It answers a tap. */
  isEcho: boolean;
}

export interface PadTap {
  pad: number;
  ms: number;
}

/** The pad as it is now. It keeps its id if the page shifts, and its place if it is drawn afresh. */
export function padIn({ elements }: Frame, pad: SeenElement): SeenElement | undefined {
  const isLike = (each: SeenElement): boolean =>
    each.role !== 'text' && Math.abs(Math.log(areaOf(each) / areaOf(pad))) < 0.8;
  const isThere = (each: SeenElement, reach: number): boolean =>
    isLike(each) &&
    distance(centreOf(each), centreOf(pad)) < reach * Math.min(pad.width, pad.height);
  return (
    elements.find((each) => each.id === pad.id && isThere(each, 1.5)) ??
    elements.find((each) => isThere(each, 0.25))
  );
}

/** All that is drawn in its place, since some games lay a bright picture over it. */
function lookOfPad(frame: Frame, pad: SeenElement): string {
  const now = padIn(frame, pad);
  if (!now) return '';
  const reach = 0.25 * Math.min(now.width, now.height);
  const isPart = (each: SeenElement): boolean =>
    each.role !== 'text' &&
    distance(centreOf(each), centreOf(now)) < reach &&
    areaOf(each) > areaOf(now) / 12 &&
    areaOf(each) < 2.5 * areaOf(now);
  const size = Math.round(Math.log(areaOf(now)) * 8);
  return [
    size,
    ...frame.elements.filter(isPart).flatMap(({ picture, style }) => [picture, style]),
  ].join();
}

/** Each time that one pad alone leaves the look that it rests in, and comes back to it. */
function rawFlashes(frames: Frame[], pads: SeenElement[]): Omit<Flash, 'isEcho'>[] {
  const changes = pads.map((pad) => {
    let before: Frame | undefined;
    const list: { ms: number; look: string }[] = [];
    for (const frame of frames) {
      const isSame =
        before?.elements.length === frame.elements.length &&
        before.elements.every((each, at) => each === frame.elements[at]);
      const look = isSame ? undefined : lookOfPad(frame, pad);
      if (look !== undefined && look !== list.at(-1)?.look) list.push({ ms: frame.ms, look });
      before = frame;
    }
    return list;
  });
  const isShared = (ms: number): boolean =>
    changes.filter((list) => list.slice(1).some((each) => Math.abs(each.ms - ms) <= TOGETHER_MS))
      .length >= Math.max(3, 0.7 * pads.length);
  const endMs = frames.at(-1)?.ms ?? 0;

  return changes.flatMap(([first, ...later], pad) => {
    const flashes: Omit<Flash, 'isEcho'>[] = [];
    let rest = first?.look;
    for (let at = 0; at < later.length; at++) {
      const { ms, look } = later[at] as { ms: number; look: string };
      const back = later.findIndex((each, index) => index > at && each.look === rest);
      const toMs = later[back]?.ms;
      if (isShared(ms) || rest === '' || (toMs ?? endMs) - ms > LONGEST_FLASH_MS) rest = look;
      else {
        flashes.push({ pad, fromMs: ms, toMs });
        at = back < 0 ? later.length : back;
      }
    }
    return flashes;
  });
}

/** Lilypad taps a pad at its centre, and may have scrolled to get there. */
export function tapsOn(pads: SeenElement[], { moves, frames }: Trace): PadTap[] {
  let scrolledPt = 0;
  return moves.flatMap((move) => {
    if (move.kind === 'scroll') scrolledPt += move.byPt;
    const [point] = move.kind === 'touch' ? move.points : [];
    const frame = frames[indexAt(frames, move.atMs)];
    if (!point || !frame) return [];
    const gaps = pads.map((pad) => {
      const box = padIn(frame, pad) ?? pad;
      const isUnder = Math.abs(centreOf(box).x - point.x) < 0.2 * box.width;
      const down = Math.min(
        ...[0, scrolledPt].map((by) => Math.abs(centreOf(box).y - point.y - by)),
      );
      return isUnder && (down < 0.2 * box.height || scrolledPt !== 0) ? down : Infinity;
    });
    const pad = gaps.indexOf(Math.min(...gaps));
    return (gaps[pad] ?? Infinity) === Infinity ? [] : { pad, ms: move.atMs };
  });
}

export function flashesOf(pads: SeenElement[], trace: Trace): Flash[] {
  const { frames, sounds } = trace;
  const taps = tapsOn(pads, trace);
  const split = rawFlashes(frames, pads).flatMap((flash) => {
    const during = sounds.filter(
      ({ at }) => at > flash.fromMs - TOGETHER_MS && at < (flash.toMs ?? Infinity) - TOGETHER_MS,
    );
    const starts = [flash.fromMs];
    const [first, ...later] = during;
    for (const { at, signature } of later)
      if (
        signature === first?.signature &&
        at - Math.max(first.at, starts.at(-1) ?? 0) >= REPEAT_MS
      )
        starts.push(at);
    return starts.map((fromMs, at) => ({ ...flash, fromMs, toMs: starts[at + 1] ?? flash.toMs }));
  });
  return split
    .sort((a, b) => a.fromMs - b.fromMs)
    .map((flash) => {
      const tap = taps.findLast(
        ({ pad, ms }) => pad === flash.pad && flash.fromMs >= ms && flash.fromMs <= ms + ECHO_MS,
      );
      return { ...flash, isEcho: tap !== undefined };
    });
}

/** Of the sets of alike things on the screen, the largest in which one has flashed by itself. */
export function findPads(trace: Trace, least: number): SeenElement[] | undefined {
  const large = trace.frames
    .at(-1)
    ?.elements.filter((each) => Math.min(each.width, each.height) >= SMALLEST_PAD_PT);
  // The console in the middle of a round Simon may be as large as a pad, and lies over them all.
  const withoutHub = (pads: SeenElement[]): SeenElement[] => {
    const isHub = (each: SeenElement): boolean =>
      pads.every((other) => shareIn(other, each) > 0.05);
    return pads.filter(isHub).length === 1 ? pads.filter((each) => !isHub(each)) : pads;
  };
  return alikeGroups(large ?? [], least)
    .map(withoutHub)
    .filter(
      (pads) => pads.length <= MOST_PADS && (pads.length >= USUAL_PADS || pads.every(isControl)),
    )
    .sort((a, b) => Number(b.length >= USUAL_PADS) - Number(a.length >= USUAL_PADS))
    .map((pads) => pads.toSorted((a, b) => Math.round((a.y - b.y) / a.height) || a.x - b.x))
    .find((pads) => {
      // A menu's button glows for as long as it has the focus, which is no flash.
      const pressed = pads.length < USUAL_PADS ? tapsOn(pads, trace) : [];
      return flashesOf(pads, trace).some(
        ({ pad, fromMs, toMs, isEcho }) =>
          toMs !== undefined &&
          !isEcho &&
          !pressed.some((tap) => tap.pad === pad && tap.ms <= fromMs),
      );
    });
}

/** The flashes that the game showed, cut into rounds wherever the player answered. */
export function roundsOf(flashes: Flash[], taps: PadTap[]): Flash[][] {
  const rounds = new Map<number, Flash[]>();
  for (const flash of flashes.filter(({ isEcho }) => !isEcho)) {
    const round = taps.filter(({ ms }) => ms < flash.fromMs).length;
    rounds.set(round, [...(rounds.get(round) ?? []), flash]);
  }
  return [...rounds.values()];
}
