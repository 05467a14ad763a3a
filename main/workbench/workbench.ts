import { EventEmitter } from 'node:events';
import type { RendererChoice } from '../bridge/contract';
import { GAMES, type GameId } from '../bridge/games';
import type { Flags } from '../cli/flags';
import { UsageError } from '../cli/usage-error';
import { findDevice } from '../phone/device-names';
import { DEFAULT_DEVICE, type Device } from '../phone/devices';
import type { Phone } from '../phone/phone';
import type { Store } from '../storage/store';
import { Conditions, type Adjustments } from './conditions';
import { gameStation, type Station } from './station';

interface Events {
  change: [];
  open: [Station];
  /** The last phone has closed. */
  empty: [];
}

/** The open phones, and the commands that the menu, the panel and the flags give them. */
export class Workbench extends EventEmitter<Events> {
  readonly conditions: Conditions;
  /** The most recently focused is last. */
  private stations: Station[] = [];

  constructor(renderer: RendererChoice, store: Store) {
    super();
    this.conditions = new Conditions(renderer, store);
    store.on('change', () => this.updateAll());
  }

  /** The station that commands apply to. */
  get current(): Station | undefined {
    return this.stations.at(-1);
  }

  get phone(): Phone | undefined {
    return this.current?.group.focused;
  }

  /** Applies the flags that were given, at launch or from a later one, and leaves the rest. */
  obey(flags: Flags): void {
    const { conditions, current } = this;
    conditions.seed = flags.seed ?? conditions.seed;
    conditions.crossingSeconds = flags.crossingSeconds ?? conditions.crossingSeconds;
    conditions.intervalSeconds = flags.intervalSeconds ?? conditions.intervalSeconds;
    if (flags.theme) conditions.themes.useForThisRun(flags.theme);

    if (current) {
      const game = flags.game ?? current.match.game;
      if (flags.devices) current.group.show(flags.devices);
      if (flags.seed !== undefined || game !== current.match.game) current.match.start(game);
    } else {
      this.openPhones(flags.devices, flags.game);
    }
    this.remember(flags.devices ?? []);
    this.updateAll();
  }

  /** Opens phones that play a game of their own. */
  openPhones(
    devices: readonly Device[] = [this.phone?.device ?? this.lastDevice()],
    game: GameId = this.current?.match.game ?? GAMES[0].id,
  ): void {
    const station = gameStation(game, this.conditions, this.phone);
    const others = (): Station[] => this.stations.filter((other) => other !== station);
    const changed = (): void => void this.emit('change');
    station.group.on('focus', () => {
      this.stations = [...others(), station];
      changed();
    });
    station.group.on('close', () => {
      if (station.group.phones.length === 0) this.stations = others();
      changed();
      if (this.stations.length === 0) this.emit('empty');
    });
    station.group.on('open', (phone) => phone.on('change', changed));
    station.match.on('start', changed);
    this.stations = [...this.stations, station];
    this.emit('open', station);
    station.group.show(devices);
    changed();
  }

  switchDevice(device: Device): void {
    if (this.current) this.current.group.switchFocused(device);
    else this.openPhones([device]);
    this.remember([device]);
  }

  /** Shows the current match on exactly these devices, tiled if there are several. */
  showDevices(devices: readonly Device[]): void {
    if (devices.length === 0) return;
    if (this.current) this.current.group.show(devices);
    else this.openPhones(devices);
    this.remember(devices);
    this.emit('change');
  }

  switchGame(game: GameId): void {
    if (!this.current) this.openPhones(undefined, game);
    else if (game !== this.current.match.game) this.current.match.start(game);
  }

  adjust(adjustments: Partial<Adjustments>): void {
    Object.assign(this.conditions, adjustments);
    for (const { group } of this.stations) {
      if (adjustments.windowScale !== undefined) group.show();
      for (const phone of group.phones) phone.showOverlays(this.conditions.overlays);
    }
    this.updateAll();
  }

  pause(paused: boolean): void {
    this.current?.match.pause(paused);
    this.emit('change');
  }

  step(): void {
    this.current?.match.step();
    this.emit('change');
  }

  restart(): void {
    this.current?.match.start();
  }

  restartAll(): void {
    for (const { match } of this.stations) match.start();
  }

  private updateAll(): void {
    for (const { match } of this.stations) match.update();
    this.emit('change');
  }

  /** A wall is asked for each time; only a single phone becomes the next launch's. */
  private remember([device, ...others]: readonly Device[]): void {
    if (device && others.length === 0) this.conditions.store.set({ device: device.id });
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
