import type { Game } from './kit/game';
import { runGame } from './kit/run-game';

void runGame(window.lilypadBridge, async (id) => {
  const folder = (await import(
    /* webpackInclude: /games[\\/][^\\/]+[\\/]index\.ts$/ */ `./games/${id}/index.ts`
  )) as { game: Game<unknown, unknown, unknown> };
  return folder.game;
});
