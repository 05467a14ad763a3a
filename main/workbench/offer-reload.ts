import { offer } from '../app/warn';
import type { Game } from '../games/game';
import type { Health } from '../page/health';
import type { Workbench } from './workbench';

const TROUBLES: Record<Exclude<Health, 'well'>, string> = {
  hung: 'The game is not responding.',
  crashed: 'The game has crashed.',
};

/** Asks once for each trouble, and takes the question away if the game recovers or goes. */
function watch(game: Game): void {
  let asking: AbortController | undefined;
  let asked: string | undefined;
  const withdraw = (): void => asking?.abort();
  const ask = async (message: string, signal: AbortSignal): Promise<void> => {
    const trouble = { message, detail: game.title, window: game.leader?.window, signal };
    if (await offer('Reload', trouble)) game.restart();
  };
  game.on('end', withdraw);
  game.on('change', () => {
    const { health, whyStopped } = game;
    const message = health === 'well' ? undefined : (whyStopped ?? TROUBLES[health]);
    if (message === asked) return;
    asked = message;
    withdraw();
    if (message) void ask(message, (asking = new AbortController()).signal);
  });
}

export function offerReloads(workbench: Workbench): void {
  workbench.on('open', ({ game }) => watch(game));
}
