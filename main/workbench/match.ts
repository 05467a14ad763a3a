import { randomInt, randomUUID } from 'node:crypto';
import { APP_ORIGIN } from '../app/protocol';
import { gameRequests, type GameSetup, type Requests } from '../bridge/contract';
import type { GameId } from '../bridge/games';
import { type Handlers, serve, tell } from '../bridge/handler';
import { withScore } from '../bridge/saved-game';
import type { Phone } from '../phone/phone';
import { changeGame, savedGame } from '../storage/saved-games';
import type { Conditions } from './conditions';

/** One game being played, and the phone that shows it. */
export class Match {
  private seed = 0;
  private id = '';

  constructor(
    readonly phone: Phone,
    public game: GameId,
    private readonly conditions: Conditions,
  ) {
    serve(phone.page, gameRequests, this.handlers());
    phone.on('change', () => {
      this.update();
    });
    this.start(game);
  }

  /** Starts a game from its launch, with a new seed unless one was asked for. */
  start(game: GameId): void {
    this.game = game;
    this.id = randomUUID();
    this.seed = this.conditions.seed ?? randomInt(1_000_000);
    void this.phone.load(`${APP_ORIGIN}/game.html`);
  }

  update(): void {
    tell(this.phone.page, 'game:setup', this.setup());
  }

  editTheme(): void {
    tell(this.phone.page, 'theme:edit', null);
  }

  private handlers(): Handlers<Requests> {
    const { store, themes } = this.conditions;
    return {
      'game:hello': () => this.setup(),
      'game:prefer': (preferences) => {
        changeGame(store, this.game, () => preferences);
      },
      'game:score': (score) => {
        changeGame(store, this.game, ({ scores }) => ({ scores: withScore(scores, score) }));
      },
      'theme:choose': (id) => {
        themes.choose(id);
      },
      'theme:save': (theme) => themes.save(theme),
      'theme:delete': (id) => {
        themes.delete(id);
      },
    };
  }

  private setup(): GameSetup {
    const { renderer, traffic, themes, store } = this.conditions;
    return {
      game: this.game,
      seed: this.seed,
      matchId: this.id,
      renderer,
      traffic,
      theme: themes.current,
      saved: savedGame(store.data, this.game),
      density: this.phone.density,
      suspended: this.phone.window.isMinimized(),
    };
  }
}
