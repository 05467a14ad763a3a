import { dialog } from 'electron';
import { PLATFORM } from '../app/platform';
import type { Health } from '../phone/pulse';
import type { Visit } from './visit';
import type { Workbench } from './workbench';

const TROUBLES: Record<Exclude<Health, 'well'>, string> = {
  hung: 'The game is not responding.',
  crashed: 'The game has crashed.',
};

/** Asks once for each trouble, and takes the question away if the game recovers or goes. */
function watch(visit: Visit): void {
  let asking: AbortController | undefined;
  const withdraw = (): void => {
    asking?.abort();
    asking = undefined;
  };
  const ask = async (message: string, signal: AbortSignal): Promise<void> => {
    console.error(`lilypad: ${message}`);
    const options = {
      type: 'warning' as const,
      message,
      detail: visit.name,
      buttons: ['Reload', 'Leave It'],
      cancelId: 1,
      signal,
    };
    const parent = PLATFORM.warningsNeedParent ? visit.leader?.window : undefined;
    const { response } = await (parent
      ? dialog.showMessageBox(parent, options)
      : dialog.showMessageBox(options));
    if (response === 0 && !signal.aborted) visit.start();
  };
  visit.on('end', withdraw);
  visit.on('change', () => {
    const { health } = visit;
    if (health === 'well') withdraw();
    else if (!asking) void ask(TROUBLES[health], (asking = new AbortController()).signal);
  });
}

export function offerReloads(workbench: Workbench): void {
  workbench.on('open', ({ visit }) => {
    if (visit) watch(visit);
  });
}
