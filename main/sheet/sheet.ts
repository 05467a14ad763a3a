import { EventEmitter } from 'node:events';
import { GAMES, type GameId } from '../bridge/games';
import type { Shot } from '../check/evidence';
import { judgeLayout } from '../check/judge/layout';
import { DEVICES } from '../phone/devices';
import type { Match } from '../workbench/match';
import { stillsOf } from '../workbench/stills';

export type SheetShot = Shot & { png: Buffer };

/** One moment of a match, being pictured and judged on every iPhone. */
export class Sheet extends EventEmitter<{ shot: [SheetShot]; failure: [string] }> {
  readonly game: GameId;
  readonly shots: SheetShot[] = [];
  failure: string | undefined;
  private readonly stopping = new AbortController();

  constructor(match: Match) {
    super();
    this.game = match.game;
    void this.take(match);
  }

  get title(): string {
    return GAMES.find(({ id }) => id === this.game)?.title ?? this.game;
  }

  stop(): void {
    this.removeAllListeners();
    this.stopping.abort();
  }

  private async take(match: Match): Promise<void> {
    try {
      for await (const still of stillsOf(match, DEVICES, this.stopping.signal)) {
        const { device, inspection, png } = still;
        const findings = judgeLayout(inspection, device);
        const shot = { game: this.game, scene: inspection.scene, device, png, findings };
        this.shots.push(shot);
        this.emit('shot', shot);
      }
    } catch (error) {
      this.failure = (error as Error).message;
      this.emit('failure', this.failure);
    }
  }
}
