import {
  artOf,
  CannotTell,
  centreOf,
  distance,
  grown,
  intersection,
  isLoose,
  isSamePlace,
  perform,
  shareIn,
  shown,
  signsOf,
  union,
  velocityOf,
} from 'lilypad/rubric';
import type { Action, Direction, Frame, Player, Rect, SeenElement, Sign } from 'lilypad/rubric';
import { isClear, type Car } from './crossing.ts';
import { enterStreet, isMenu, type Menu } from './menu.ts';
import type { Street } from './street.ts';
import { bandOf, carsAmong } from './traffic.ts';
import { openMenu } from './way-in.ts';

// In game time.
const FIRST_CAR_MS = 7000;
const STEP_MS = 50;
/** A frog that has not moved by then is not going to. */
const RESPONSE_MS = 400;
const LONGEST_HOP_MS = 1200;
const GAP_PATIENCE_MS = 15_000;
/** Each new attempt starts this much later, to meet other traffic. No game's timer keeps step with it. */
const LATER_MS = 1370;
export const LEAST_HOP_PT = 3;

/** Something that a finger can do to move the frog. */
export type Control =
  { button: SeenElement; holdMs?: number } | { button?: undefined; swipe: Action };

export interface Hop {
  startMs: number;
  /** Until the frog was still again. */
  lengthMs: number;
  by: { x: number; y: number };
  way?: Direction | 'aslant';
}

/** The frog was run over, or the round ended, in the middle of a trial. */
export class Interrupted extends Error {}

export function wayOf({ x, y }: Hop['by']): Hop['way'] {
  const [across, down] = [Math.abs(x), Math.abs(y)];
  if (Math.max(across, down) < LEAST_HOP_PT) return undefined;
  if (Math.min(across, down) > 0.7 * Math.max(across, down)) return 'aslant';
  return across > down ? (x > 0 ? 'right' : 'left') : y > 0 ? 'down' : 'up';
}

/** One round being played. It keeps its eye on the frog and the cars. */
export class Round {
  readonly player: Player;
  readonly menu: Menu;
  readonly street: Street;
  readonly first: Frame;
  frame: Frame;
  /** What the frog is drawn with. Empty until it has been found, and while it is out of sight. */
  pieces: SeenElement[] = [];
  /** Where it is, or was last seen. */
  frog: Rect | undefined;
  /** Every look that the living frog has had. */
  readonly alive = new Set<string>();
  /** The signs of the menu and the street, which are no ending. */
  readonly usual: Set<string>;
  private scenery: SeenElement[] = [];

  private constructor(player: Player, menu: Menu, street: Street, first: Frame) {
    [this.player, this.menu, this.street, this.first, this.frame] = [
      player,
      menu,
      street,
      first,
      first,
    ];
    this.usual = new Set([...signsOf(menu.sight), ...signsOf(first)].map(({ key }) => key));
  }

  /** Waits for the first car, since a game may count down before it answers. */
  static async begin(player: Player, menu: Menu, street: Street, attempt = 0): Promise<Round> {
    await openMenu(player, menu.lead);
    await enterStreet(player, menu);
    await player.until(
      () => carsAmong(player.tracker.all, street.field).length > 0,
      FIRST_CAR_MS,
      150,
    );
    await player.until(() => false, 600 + attempt * LATER_MS, 150);
    return new Round(player, menu, street, await player.look());
  }

  /** From now on, these are the frog. */
  adopt(pieces: SeenElement[], start: Rect): void {
    for (const piece of pieces) this.alive.add(artOf(piece));
    // A row of lives may have the frog's own picture.
    this.scenery = this.first.elements.filter(
      (each) => isLoose(each) && shareIn(each, grown(start, 4)) < 0.5,
    );
    [this.pieces, this.frog] = [pieces, union(pieces)];
  }

  /** Finds the frog that an earlier round found. */
  async recognise({ start, looks }: { start: Rect; looks: string[] }): Promise<void> {
    for (const art of looks) this.alive.add(art);
    const row = { ...grown(start, 6), x: -1e4, width: 2e4 };
    const alike = this.frame.elements.filter(
      (each) => isLoose(each) && looks.includes(artOf(each)) && shareIn(each, row) > 0.5,
    );
    const [nearest] = alike.sort(
      (a, b) => distance(centreOf(a), centreOf(start)) - distance(centreOf(b), centreOf(start)),
    );
    if (!nearest)
      throw new CannotTell(
        'The frog could not be found again.',
        shown(await this.player.photo(), 'The street'),
      );
    const pieces = alike.filter(
      (each) => distance(centreOf(each), centreOf(nearest)) < start.width,
    );
    this.adopt(pieces, union(pieces));
  }

  /** What has come onto the screen that was never part of the menu or the street. */
  get newSigns(): Sign[] {
    const isOfPlay = ({ element }: Sign): boolean =>
      element !== undefined &&
      !element.label &&
      (this.cars.some(({ id }) => id === element.id) || this.pieces.includes(element));
    return signsOf(this.frame).filter((sign) => !this.usual.has(sign.key) && !isOfPlay(sign));
  }

  get hasLeftStreet(): boolean {
    const scenes = this.frame.scene.split(' + ');
    return (
      isMenu(this.menu, this.frame) ||
      !this.first.scene.split(' + ').some((each) => scenes.includes(each))
    );
  }

  get cars(): (Car & { id: string; art: string; isMoving: boolean })[] {
    const { lanes, field } = this.street;
    const { ms } = this.frame;
    return this.player.tracker.open.flatMap((track) => {
      const { id, art, box, hitBox, steps } = track;
      const lane = lanes.find((each) => Math.abs(centreOf(box).y - each.y) < each.height / 2);
      if (!lane || track.lastMs < ms || this.pieces.some((piece) => piece.id === id)) return [];
      const isKnown =
        lane.cars.some((car) => car.art === art) && (steps > 0 || track.firstMs > this.first.ms);
      if (!isKnown && carsAmong([track], field).length === 0) return [];
      const velocity = steps >= 2 ? velocityOf(track).x : lane.velocity;
      return { id, art, box, hitBox, velocity, isMoving: track.movedMs === ms };
    });
  }

  get isTouched(): boolean {
    const { frog } = this;
    return frog !== undefined && this.cars.some(({ box }) => intersection(box, frog));
  }

  get isInLane(): boolean {
    const { frog, street } = this;
    return (
      frog !== undefined &&
      street.lanes.some((lane) => intersection(bandOf(lane, street.field), frog))
    );
  }

  async wait(ms: number): Promise<Frame> {
    this.frame = await this.player.wait(ms);
    if (this.frog) this.followFrog(this.frog);
    return this.frame;
  }

  /** Waits, though not for ever, until no car will come through a place for some time. */
  async awaitGap(place: Rect, forMs: number): Promise<void> {
    const endMs = this.frame.ms + GAP_PATIENCE_MS;
    while (
      !isClear(
        place,
        this.cars,
        0,
        forMs * Math.min(1, 0.4 + (endMs - this.frame.ms) / GAP_PATIENCE_MS),
      ) &&
      this.frame.ms < endMs
    )
      await this.wait(2 * STEP_MS);
  }

  async press(control: Control, holdMs?: number): Promise<void> {
    const { driver, view } = this.player;
    if (!control.button) await perform(this.player, control.swipe);
    else if ((holdMs ?? control.holdMs) === undefined || shareIn(control.button, view) < 0.9)
      await driver.reach(control.button);
    else await driver.tapAt(centreOf(control.button), holdMs ?? control.holdMs);
  }

  /** Presses a control, and watches until the frog is still. */
  async hop(control: Control, holdMs?: number): Promise<Hop> {
    const placeNow = (): Hop['by'] => centreOf(this.frog ?? this.street.field);
    const [startMs, from] = [this.player.nowMs, placeNow()];
    await this.press(control, holdMs);
    const releasedMs = this.player.nowMs;
    let [last, movedMs] = [from, 0];
    for (;;) {
      const { ms } = await this.wait(STEP_MS);
      if (distance(placeNow(), last) > 0.8) movedMs = ms;
      last = placeNow();
      const isOver = movedMs > 0 ? ms > movedMs : ms - releasedMs >= RESPONSE_MS;
      if (isOver || this.hasLeftStreet || ms - releasedMs >= LONGEST_HOP_MS) break;
    }
    const by = { x: last.x - from.x, y: last.y - from.y };
    return { startMs, lengthMs: Math.max(movedMs, releasedMs) - startMs, by, way: wayOf(by) };
  }

  /** A hop that nothing may spoil. @throws Interrupted */
  async cleanHop(control: Control, holdMs?: number): Promise<Hop> {
    const isSpoilt = (): boolean => this.isTouched || this.hasLeftStreet;
    const wasSpoilt = isSpoilt();
    const hop = await this.hop(control, holdMs);
    if (wasSpoilt || isSpoilt()) throw new Interrupted();
    this.learnLooks();
    return hop;
  }

  /** A frog that no car touches is alive, however it looks. */
  learnLooks(): void {
    if (!this.isTouched) for (const piece of this.pieces) this.alive.add(artOf(piece));
  }

  private followFrog(last: Rect): void {
    const size = Math.max(last.width, last.height);
    const ids = this.pieces.map(({ id }) => id);
    const cars = this.player.tracker.open.filter(
      (track) => track.steps > 3 && track.movedMs === this.frame.ms && !ids.includes(track.id),
    );
    const likely = this.frame.elements.filter(
      (each) =>
        isLoose(each) &&
        Math.max(each.width, each.height) < 2.2 * size &&
        (ids.includes(each.id) ||
          (this.alive.has(artOf(each)) &&
            !cars.some(({ id }) => id === each.id) &&
            !this.scenery.some((old) => artOf(old) === artOf(each) && isSamePlace(old, each)))),
    );
    const cost = (each: SeenElement): number =>
      distance(centreOf(each), centreOf(last)) - (ids.includes(each.id) ? 1e4 : 0);
    const [nearest] = likely.sort((a, b) => cost(a) - cost(b));
    this.pieces = likely.filter(
      (each) => nearest && distance(centreOf(each), centreOf(nearest)) < size,
    );
    if (this.pieces.length === 0) return;
    this.frog = union(this.pieces);
    if (!this.isInLane && !this.hasLeftStreet)
      for (const piece of this.pieces) this.alive.add(artOf(piece));
  }
}
