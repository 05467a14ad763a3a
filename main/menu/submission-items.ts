import type { Workbench } from '../workbench/workbench';
import { browse } from './browse';
import { command, literal, SEPARATOR, type Item } from './items';

const STEPS = [
  { id: 'next-submission', label: 'Next Submission', key: 'J', by: 1 },
  { id: 'previous-submission', label: 'Previous Submission', key: 'K', by: -1 },
] as const;

function recentMenu({ pile, conditions: { store } }: Workbench): Item[] {
  const { recent } = store.data.settings;
  const clear = command('clear-recent', 'Clear Recent', () => store.set({ recent: [] }));
  return [
    ...recent.map((source, index) =>
      command(`recent-${index}`, literal(source), () => void pile.open([source])),
    ),
    SEPARATOR,
    { ...clear, enabled: recent.length > 0 },
  ];
}

export function submissionItems(workbench: Workbench): Item[] {
  const { pile } = workbench;
  return [
    command('open', 'Open…', () => void browse(pile, 'files'), 'CmdOrCtrl+O'),
    command('open-folder', 'Open Folder…', () => void browse(pile, 'folders'), 'CmdOrCtrl+Shift+O'),
    { label: 'Open Recent', submenu: recentMenu(workbench) },
    SEPARATOR,
    ...STEPS.map(({ id, label, key, by }) => ({
      ...command(id, label, () => void pile.goTo(pile.index + by), `CmdOrCtrl+${key}`),
      enabled: pile.entries[pile.index + by] !== undefined,
    })),
  ];
}

/** The menu gets only the keys that a page passes up, and a game may swallow them all, or hang. */
export function reserveQueueKeys(workbench: Workbench): void {
  const { pile } = workbench;
  workbench.on('open', ({ visit, group }) => {
    if (!visit) return;
    group.on('open', ({ page }) => {
      page.on('before-input-event', (event, { type, key, control, meta, shift, alt }) => {
        const step = STEPS.find((each) => each.key === key.toUpperCase());
        if (!step || type !== 'keyDown' || !(control || meta) || shift || alt) return;
        event.preventDefault();
        void pile.goTo(pile.index + step.by);
      });
    });
  });
}
