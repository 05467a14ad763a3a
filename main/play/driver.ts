import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pTimeout from 'p-timeout';
import type { AgentApi } from '../../common/agent';
import { isLaptop } from '../../common/devices/devices';
import type { Framing } from '../../common/devices/framing';
import { centreOf, contains, intersection, type Point } from '../../common/rects';
import { has, isControl, type Glance, type SeenElement, type Sight } from '../../common/sight';
import { LONGEST_CLIP_MS, type LoggedSound } from '../../common/sounds';
import type { Move } from '../../common/trace';
import { isFlat } from '../judge/picture';
import type { MouseAction } from '../page/emulation';
import { isTrouble, PageTrouble } from '../page/trouble';
import type { Capture } from '../phone/capture';
import type { Phone } from '../phone/phone';
import { checked, clip, glance } from './answers';
import { findElement } from '../judge/words';
import { FilmReader } from './film-reader';
import { sightOf, withMotion } from './sight';
import { SoundReader } from './sound-reader';

/** In wall time. A page that never finishes loading may be playable all the same. */
const LOAD_PATIENCE_MS = 20_000;
const REDRAW_PATIENCE_MS = 15_000;
/** A finger that lifts sooner after moving flings the page, which then scrolls on in wall time. */
const NO_FLING_MS = 120;
/** Chromium drops a move that comes within 5 ms of the last, and two frames can be that close. */
const BETWEEN_MOVES_MS = 10;
/** A page that leaves this often while it is asked one question is reloading for ever. */
const MOST_DEPARTURES = 5;

/** In game time. A finger stays down long enough for a game that polls it to notice. */
const PRESS_MS = 48;
/** A held key repeats, as on a real keyboard. */
const KEY_REPEAT = { afterMs: 500, everyMs: 50 };
/** The most that is filmed in one answer, which keeps the answer small and an alert's time close. */
const FILM_MS = 500;
const GLANCE_MS = 100;
const SETTLE_WITHIN_MS = 2000;
const HOOK_PATIENCE_MS = 8000;

/** @internal */
export interface Picture {
  /** The whole phone, at its native pixels. */
  png: Buffer;
  /** The page is one flat colour. */
  blank: boolean;
}

/** Sees, hears and touches any game on a phone, whose clock stands still until it is advanced. */
export class Driver {
  /** Game time since the first load. */
  nowMs = 0;
  /** All that it has done to the game, by which a moment can be reached again. */
  readonly moves: Move[] = [];
  /** Something that it saw came from the page's own `inspect()`, which may say anything. */
  hasUsedHook = false;
  /** While it is set, there is a look at each multiple of this game time. */
  filming: { everyMs: number; onLook: (sight: Sight, ms: number) => void } | undefined;
  /** @internal */
  readonly phone: Phone;
  private readonly films: FilmReader;
  private readonly reader: SoundReader;
  private loaded: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(phone: Phone) {
    this.phone = phone;
    this.films = new FilmReader(phone.page);
    this.reader = new SoundReader(phone.page);
  }

  get framing(): Framing {
    return this.phone.framing;
  }

  /** For a phone that has just been seated: waits for its game to load, and follows later loads. */
  async start(): Promise<void> {
    const { page } = this.phone;
    const { promise: begun, resolve } = Promise.withResolvers<undefined>();
    page.on('navigated', () => {
      if (page.address === 'about:blank') return;
      this.reader.beginDocument(this.nowMs);
      this.loaded = this.awaitLoad();
      resolve(undefined);
    });
    await pTimeout(begun, { milliseconds: LOAD_PATIENCE_MS, message: 'The page did not load.' });
    await this.loaded;
  }

  /** What is on the screen now. */
  async look(): Promise<Sight> {
    if (!this.filming) return this.sightFrom(checked(glance, await this.ask('look')));
    const [only] = await this.persist(() => this.films.read([null]));
    return this.sightFrom(only as Glance);
  }

  async advance(ms: number): Promise<void> {
    if (this.filming) {
      await this.lookAfter(ms);
      return;
    }
    await this.loaded;
    this.nowMs += ms;
    // What is left of the time is lost with a document that leaves.
    await this.phone.page.ask('advance', ms).catch((error: unknown) => this.afterLeaving(error));
  }

  /** `advance` and `look`, in few exchanges with the page. */
  async lookAfter(ms: number): Promise<Sight> {
    const { everyMs = Infinity, onLook } = this.filming ?? {};
    const endMs = this.nowMs + ms;
    const after = (timeMs: number): number =>
      Math.min(endMs, (Math.floor(timeMs / everyMs) + 1) * everyMs);
    for (;;) {
      await this.loaded;
      const [startMs, times] = [this.nowMs, [after(this.nowMs)]];
      for (let last = after(startMs); last < endMs && after(last) - startMs <= FILM_MS;)
        times.push((last = after(last)));
      this.nowMs = times.at(-1) ?? endMs;
      const steps = times.map((time, at) => time - (times[at - 1] ?? startMs));
      const glances = await this.films
        .read(steps)
        .catch((error: unknown) => this.afterLeaving(error));
      const sights = glances?.map((each) => this.sightFrom(each)) ?? [await this.look()];
      for (const [at, sight] of sights.entries())
        onLook?.(sight, glances ? (times[at] ?? endMs) : this.nowMs);
      if (this.nowMs >= endMs) return sights.at(-1) as Sight;
    }
  }

  /** Plays on until the controls and words hold still, and marks those that never do. */
  async settle(withinMs = SETTLE_WITHIN_MS): Promise<Sight> {
    const startMs = this.nowMs;
    for (let before = await this.look(); ;) {
      const now = await this.lookAfter(Math.min(GLANCE_MS, withinMs));
      const sight = withMotion(now, before);
      const waitedMs = this.nowMs - startMs;
      const isStill = !sight.elements.some(
        (each) => has(each, 'moving') && (isControl(each) || each.role === 'text'),
      );
      if (sight.settled ? isStill || waitedMs >= withinMs : waitedMs >= HOOK_PATIENCE_MS)
        return sight;
      before = now;
    }
  }

  /** Runs frames, in no game time, until a game with its own `inspect()` says that it has settled. */
  async redraw(scene?: string): Promise<Sight> {
    const deadline = performance.now() + REDRAW_PATIENCE_MS;
    for (;;) {
      await this.advance(0);
      const sight = await this.look();
      const isDescribed = sight.elements.some((each) => has(each, 'described'));
      if (sight.settled && isDescribed && sight.scene === (scene ?? sight.scene)) return sight;
      if (performance.now() > deadline) throw new Error('The scene never settled.');
      await sleep(5);
    }
  }

  /** Waits for a page whose phone has become another device to lay itself out again. */
  async adapt(): Promise<void> {
    await this.ask('adaptTo', this.framing.view.width);
  }

  /** A real touch on something, by its id, label or picture. It takes a little game time. */
  async tap(target: string | SeenElement): Promise<void> {
    const element = typeof target === 'string' ? findElement(await this.look(), target) : target;
    if (!element) throw new Error(`There is no "${target as string}" to tap.`);
    if (!(await this.reach(element))) throw new Error(`"${element.id}" is off the screen.`);
  }

  /** Taps it, if a finger can get to it, and says whether one could. */
  async reach(element: SeenElement): Promise<boolean> {
    const { view } = this.framing;
    // A player would scroll to it, and the page is put back so that its layout stays as it was.
    const byPt =
      has(element, 'in-flow') && !contains(view, element)
        ? centreOf(element).y - centreOf(view).y
        : 0;
    const scrolledPt = byPt === 0 ? 0 : await this.scroll(byPt);
    const reachable = intersection({ ...element, y: element.y - scrolledPt }, view);
    if (reachable) await this.tapAt(centreOf(reachable));
    if (scrolledPt !== 0) await this.scroll(-scrolledPt);
    return reachable !== undefined;
  }

  tapAt(point: Point, holdMs = PRESS_MS): Promise<void> {
    return this.drag([point], holdMs);
  }

  /** A finger, or the laptop's mouse with its button down, that goes through these points and rests at each. */
  async drag([first, ...rest]: [Point, ...Point[]], restMs = PRESS_MS): Promise<void> {
    await this.loaded;
    const points = [first, ...rest].map(({ x, y }) => ({ x, y }));
    this.moves.push({ atMs: this.nowMs, kind: 'touch', points, restMs });
    if (isLaptop(this.phone.device)) return this.dragMouse([first, ...rest], restMs);
    this.phone.touch('mouseDown', first);
    await this.ask('touchDelivered', 'start');
    await this.advance(restMs);
    for (const point of rest) {
      this.phone.touch('mouseMove', point);
      await Promise.all([this.ask('touchDelivered', 'move'), sleep(BETWEEN_MOVES_MS)]);
      await this.advance(restMs);
    }
    if (rest.length > 0) await sleep(NO_FLING_MS);
    this.phone.touch('mouseUp', rest.at(-1) ?? first);
    await this.phone.page
      .ask('touchDelivered', 'end')
      .catch((error: unknown) => this.afterLeaving(error));
  }

  /** Moves the laptop's mouse, with no button down and in no game time. An iPhone has no mouse. */
  async point({ x, y }: Point): Promise<void> {
    if (!isLaptop(this.phone.device))
      throw new Error('An iPhone has no mouse to point with. Use "screen: desktop" in the rubric.');
    await this.loaded;
    this.moves.push({ atMs: this.nowMs, kind: 'point', at: { x, y } });
    await this.mouse('move', { x, y });
  }

  /** A key, by its `KeyboardEvent.key`, held for a little game time. */
  async press(key: string, holdMs = 2 * PRESS_MS): Promise<void> {
    this.moves.push({ atMs: this.nowMs, kind: 'key', key, holdMs });
    const send = async (type: 'keyDown' | 'keyUp', repeat = false): Promise<void> => {
      const delivered = Number(await this.ask('keysDelivered', 0));
      this.phone.page.send({ type, key, repeat, command: false, shift: false, alt: false });
      // Not asked again of a page that the key has loaded, which would wait for it in vain.
      await this.phone.page
        .ask('keysDelivered', delivered + 1)
        .catch((error: unknown) => this.afterLeaving(error));
    };
    const endMs = this.nowMs + holdMs;
    await send('keyDown');
    await this.advance(Math.min(holdMs, KEY_REPEAT.afterMs));
    while (this.nowMs < endMs) {
      await send('keyDown', true);
      await this.advance(Math.min(KEY_REPEAT.everyMs, endMs - this.nowMs));
    }
    await send('keyUp');
  }

  /** Into the field that has the focus. */
  async type(text: string): Promise<void> {
    this.moves.push({ atMs: this.nowMs, kind: 'type', text });
    await this.phone.page.insertText(text);
  }

  /** Every sound so far, oldest first. */
  async sounds(): Promise<LoggedSound[]> {
    await this.persist(() => this.reader.read({ heldAtMs: this.nowMs }));
    return this.reader.sounds;
  }

  /** What the game put out over some time, or will if nothing changes: of these sounds, or of all. */
  async record(
    fromMs: number,
    lengthMs = LONGEST_CLIP_MS,
    only?: LoggedSound[],
  ): Promise<Float32Array> {
    const start = this.reader.documentTime(fromMs);
    const ids = only?.flatMap(({ id }) => this.reader.inDocument(id) ?? []);
    return checked(clip, await this.ask('record', { ids, fromMs: start, toMs: start + lengthMs }));
  }

  /**
   * @internal
   * @param density Pixels per point, if not the device's own.
   */
  async capture(density?: number): Promise<Capture> {
    await this.ask('paint');
    return this.phone.capture(density);
  }

  /** @internal */
  async picture(): Promise<Picture> {
    const { framing } = this;
    const capture = await this.capture();
    return {
      get png() {
        return capture.png();
      },
      get blank() {
        return !capture.isDetailed && isFlat({ ...capture.size, data: capture.bitmap() }, framing);
      },
    };
  }

  /** Returns how far the page really went. */
  async scroll(byPt: number): Promise<number> {
    this.moves.push({ atMs: this.nowMs, kind: 'scroll', byPt });
    return Number(await this.ask('scroll', byPt)) || 0;
  }

  private async dragMouse([first, ...rest]: [Point, ...Point[]], restMs: number): Promise<void> {
    await this.mouse('move', first);
    await this.mouse('press', first);
    await this.advance(restMs);
    for (const point of rest) {
      await this.mouse('drag', point);
      await this.advance(restMs);
    }
    await this.mouse('release', rest.at(-1) ?? first);
  }

  /** Unlike a question, it is not put again to the document that it has brought. */
  private async mouse(action: MouseAction, at: Point): Promise<void> {
    await this.phone.mouse(action, at);
    await this.loaded;
  }

  private ask<Method extends keyof AgentApi>(
    method: Method,
    ...args: Parameters<AgentApi[Method]>
  ): Promise<unknown> {
    return this.persist(() => this.phone.page.ask(method, ...args));
  }

  /** A question that a document left unanswered is for the one that came after it. */
  private async persist<Value>(question: () => Promise<Value>): Promise<Value> {
    for (let departures = 0; departures < MOST_DEPARTURES; departures++) {
      const { loaded } = this;
      await loaded;
      try {
        const answer = await question();
        // Otherwise it came from a new document, which may not have been parsed yet.
        if (loaded === this.loaded) return answer;
      } catch (error) {
        await this.afterLeaving(error);
      }
    }
    throw new PageTrouble('left', 'The page keeps loading itself again.');
  }

  /** @throws The error, unless it is only that the document has left. */
  private async afterLeaving(error: unknown): Promise<undefined> {
    if (!isTrouble(error, 'left')) throw error;
    // The news of the next document comes a moment after the end of the last.
    await sleep(20);
    await this.loaded;
  }

  private async awaitLoad(): Promise<void> {
    const { page } = this.phone;
    const over = new AbortController();
    const { signal } = over;
    const endings = (['loaded', 'navigated', 'health', 'closed'] as const).map((name) =>
      once(page, name, { signal }),
    );
    await Promise.any([...endings, sleep(LOAD_PATIENCE_MS, undefined, { signal })]);
    over.abort();
    await this.phone.prepared;
    // A page that has loaded drops all input until its first frame is on the display.
    await page.ask('adaptTo', this.framing.view.width).catch(() => undefined);
  }

  private sightFrom(seen: Glance): Sight {
    const sight = sightOf(seen, this.framing.view.y);
    this.hasUsedHook ||= sight.isFromHook === true;
    return sight;
  }
}
