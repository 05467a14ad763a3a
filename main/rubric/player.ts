import type { Rect } from '../../common/inspection';
import type { Problem } from '../../common/problems';
import type { Sight } from '../../common/sight';
import type { LoggedSound } from '../../common/sounds';
import type { Game } from '../games/game';
import { arrive } from '../play/arrive';
import type { Driver } from '../play/driver';
import { Photo, PIXELS_PER_PT } from './photo';
import { CannotTell, shown } from './proposal';
import { trimmed } from '../judge/elements';
import { Tracker } from './watching/tracks';

/** In game time, for one load. */
const LONGEST_PLAY_MS = 600_000;
const MOST_PHOTOS = 40;

/** What was on the screen at one game time. */
export interface Frame extends Sight {
  ms: number;
}

/** Plays one load of a game through its Driver, and keeps track of what moves in all that it sees. */
export class Player {
  readonly tracker = new Tracker();
  private photos = 0;

  constructor(
    readonly driver: Driver,
    private readonly game: Pick<Game, 'seed' | 'problems'>,
  ) {}

  get nowMs(): number {
    return this.driver.nowMs;
  }

  /** The part of the screen that the page has. */
  get view(): Rect {
    return this.driver.framing.view;
  }

  /** What has gone wrong in the page, such as a missing file. */
  get problems(): readonly Problem[] {
    return this.game.problems;
  }

  /** Waits out loading and splash screens. */
  async arrive(): Promise<Frame> {
    const { stuck } = await arrive(this.driver);
    if (stuck === 'loading')
      throw new CannotTell(
        'The game stayed on its loading screen.',
        shown(await this.photo(), 'Loading'),
      );
    return this.look();
  }

  async look(): Promise<Frame> {
    return this.follow(await this.driver.look());
  }

  /** Plays on until the buttons and words hold still, and looks. */
  async settle(withinMs?: number): Promise<Frame> {
    return this.follow(await this.driver.settle(withinMs));
  }

  /** Lets game time pass, and looks. */
  async wait(ms: number): Promise<Frame> {
    if (this.nowMs + ms > LONGEST_PLAY_MS)
      throw new CannotTell('It would take more than ten minutes of play to tell.');
    return this.follow(await this.driver.lookAfter(ms));
  }

  /** Looks at every step of some time. Returns the first frame that will do, if one came. */
  async until(
    willDo: (frame: Frame) => boolean | Promise<boolean>,
    withinMs: number,
    stepMs = 100,
  ): Promise<Frame | undefined> {
    const endMs = this.nowMs + withinMs;
    for (let frame = await this.look(); ; frame = await this.wait(stepMs)) {
      if (await willDo(frame)) return frame;
      if (frame.ms >= endMs) return undefined;
    }
  }

  /** The sounds that have reached the speaker, oldest first. */
  async sounds(): Promise<LoggedSound[]> {
    return (await this.driver.sounds()).filter(({ audible }) => audible);
  }

  async photo(): Promise<Photo> {
    if (++this.photos > MOST_PHOTOS)
      throw new CannotTell(`It would take more than ${MOST_PHOTOS} pictures to tell.`);
    const { driver } = this;
    const { device } = driver.framing;
    const capture = await driver.capture(PIXELS_PER_PT);
    const about = { device: device.id, seed: this.game.seed, atMs: this.nowMs };
    return new Photo(capture, device, { version: 1, ...about, moves: [...driver.moves] });
  }

  private follow(sight: Sight): Frame {
    const frame = { ...sight, elements: sight.elements.map(trimmed), ms: this.nowMs };
    this.tracker.follow(frame, this.view);
    return frame;
  }
}
