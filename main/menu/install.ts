import { Menu } from 'electron';
import { PLATFORM } from '../app/platform';
import type { Workbench } from '../workbench/workbench';
import { reserveQueueKeys } from './submission-items';
import { menuTemplate } from './template';

/** Keeps the menu's ticks in step with the workbench. */
export function installMenu(workbench: Workbench, showPanel: () => void): void {
  let shown = '';
  const update = (): void => {
    const template = menuTemplate(workbench, PLATFORM, showPanel);
    // Replacing a menu closes it if it is open, so only do so when something in it differs.
    const description = JSON.stringify(template);
    if (description === shown) return;
    shown = description;
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  };
  reserveQueueKeys(workbench);
  workbench.on('change', update);
  update();
}
