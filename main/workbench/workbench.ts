import { EventEmitter } from 'node:events';
import type { RendererChoice } from '../bridge/contract';
import { GAMES, type GameId } from '../bridge/games';
import type { Flags } from '../cli/flags';
import { DEFAULT_DEVICE, type Device } from '../phone/devices';
import { Phone } from '../phone/phone';
import { Conditions } from './conditions';
import { Match } from './match';

/** The open phones, and the commands that the menu and the flags give them. */
export class Workbench extends EventEmitter<{ change: [] }> {
  readonly conditions: Conditions;
  /** The most recently focused is last. */
  private matches: Match[] = [];

  constructor(renderer: RendererChoice) {
    super();
    this.conditions = new Conditions(renderer);
  }

  /** The match that commands apply to. */
  get current(): Match | undefined {
    return this.matches.at(-1);
  }

  obey(flags: Flags): void {
    this.conditions.seed = flags.seed;
    this.conditions.intervalSeconds = flags.intervalSeconds;
    if (flags.crossingSeconds) this.setSpeed(flags.crossingSeconds);
    for (const device of flags.devices ?? [DEFAULT_DEVICE]) this.openPhone(device, flags.game);
  }

  openPhone(
    device: Device = this.current?.phone.device ?? DEFAULT_DEVICE,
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
    this.emit('change');
  }

  setSpeed(crossingSeconds: number): void {
    this.conditions.crossingSeconds = crossingSeconds;
    for (const match of this.matches) match.update();
    this.emit('change');
  }

  restart(): void {
    this.current?.start(this.current.game);
  }

  restartAll(): void {
    for (const match of this.matches) match.start(match.game);
  }
}
