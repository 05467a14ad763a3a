import { randomInt } from 'node:crypto';
import { APP_ORIGIN } from '../app/protocol';
import { gameRequests, type GameSetup } from '../bridge/contract';
import type { GameId } from '../bridge/games';
import { serve, tell } from '../bridge/handler';
import type { Phone } from '../phone/phone';
import type { Conditions } from './conditions';

/** One game being played, and the phone that shows it. */
export class Match {
  private seed = 0;

  constructor(
    readonly phone: Phone,
    public game: GameId,
    private readonly conditions: Conditions,
  ) {
    serve(phone.page, gameRequests, { 'game:hello': () => this.setup() });
    phone.on('change', () => {
      this.update();
    });
    this.start(game);
  }

  /** Starts a game from its launch, with a new seed unless one was asked for. */
  start(game: GameId): void {
    this.game = game;
    this.seed = this.conditions.seed ?? randomInt(1_000_000);
    void this.phone.load(`${APP_ORIGIN}/game.html`);
  }

  update(): void {
    tell(this.phone.page, 'game:setup', this.setup());
  }

  private setup(): GameSetup {
    const { renderer, traffic, theme } = this.conditions;
    return {
      game: this.game,
      seed: this.seed,
      renderer,
      traffic,
      theme,
      density: this.phone.density,
      suspended: this.phone.window.isMinimized(),
    };
  }
}
