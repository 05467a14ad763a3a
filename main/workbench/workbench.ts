import { EventEmitter } from 'node:events';
import type { RendererChoice } from '../bridge/contract';
import { GAMES, type GameId } from '../bridge/games';
import type { Flags } from '../cli/flags';
import { UsageError } from '../cli/usage-error';
import { findDevice } from '../phone/device-names';
import { DEFAULT_DEVICE, type Device } from '../phone/devices';
import { Phone } from '../phone/phone';
import type { Store } from '../storage/store';
import { Conditions } from './conditions';
import { Match } from './match';

/** The open phones, and the commands that the menu and the flags give them. */
export class Workbench extends EventEmitter<{ change: [] }> {
  readonly conditions: Conditions;
  /** The most recently focused is last. */
  private matches: Match[] = [];

  constructor(renderer: RendererChoice, store: Store) {
    super();
    this.conditions = new Conditions(renderer, store);
    store.on('change', () => {
      this.updateAll();
    });
  }

  /** The match that commands apply to. */
  get current(): Match | undefined {
    return this.matches.at(-1);
  }

  /** Applies the flags that were given, at launch or from a later one, and leaves the rest. */
  obey(flags: Flags): void {
    const { conditions, current } = this;
    conditions.seed = flags.seed ?? conditions.seed;
    conditions.crossingSeconds = flags.crossingSeconds ?? conditions.crossingSeconds;
    conditions.intervalSeconds = flags.intervalSeconds ?? conditions.intervalSeconds;
    if (flags.theme) conditions.themes.useForThisRun(flags.theme);

    const [first, ...others] = flags.devices ?? [];
    if (current) {
      const game = flags.game ?? current.game;
      if (first) void current.phone.become(first);
      if (flags.seed !== undefined || !Object.is(game, current.game)) current.start(game);
    } else {
      this.openPhone(first, flags.game);
    }
    for (const device of others) this.openPhone(device);

    const last = flags.devices?.at(-1);
    if (last) conditions.store.set({ device: last.id });
    this.updateAll();
  }

  openPhone(
    device: Device = this.current?.phone.device ?? this.lastDevice(),
    game: GameId = this.current?.game ?? GAMES[0].id,
  ): void {
    const phone = new Phone(device, this.current?.phone);
    const match = new Match(phone, game, this.conditions);
    const arrange = (...last: Match[]): void => {
      this.matches = [...this.matches.filter((other) => other !== match), ...last];
      this.emit('change');
    };
    phone.window.on('focus', () => {
      arrange(match);
    });
    phone.on('closed', arrange);
    arrange(match);
  }

  switchDevice(device: Device): void {
    void this.current?.phone.become(device);
    this.conditions.store.set({ device: device.id });
  }

  switchGame(game: GameId): void {
    if (game !== this.current?.game) this.current?.start(game);
    this.emit('change');
  }

  setSpeed(crossingSeconds: number): void {
    this.conditions.crossingSeconds = crossingSeconds;
    this.updateAll();
  }

  restart(): void {
    this.current?.start(this.current.game);
  }

  restartAll(): void {
    for (const match of this.matches) match.start(match.game);
  }

  private updateAll(): void {
    for (const match of this.matches) match.update();
    this.emit('change');
  }

  private lastDevice(): Device {
    try {
      return findDevice(this.conditions.store.data.settings.device);
    } catch (error: unknown) {
      if (error instanceof UsageError) return DEFAULT_DEVICE;
      throw error;
    }
  }
}
