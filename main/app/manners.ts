import { app } from 'electron';
import type { Workbench } from '../workbench/workbench';
import type { Platform } from './platform';

/** Tells the system who the app is. Call it before any window opens. */
export function introduceApp({ taskbarId }: Platform): void {
  if (taskbarId) app.setAppUserModelId(taskbarId);
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'Check the layout and sound of games on every iPhone size.',
  });
}

/** Quits with the last phone, or waits in the Dock, as the system's own apps do. */
export function followPhones(workbench: Workbench, { outlivesPhones }: Platform): void {
  if (!outlivesPhones) {
    // Other windows, hidden ones too, are of no use once the last phone has gone.
    workbench.on('empty', () => app.quit());
    return;
  }
  // With no listener, Electron quits.
  app.on('window-all-closed', () => undefined);
  app.on('activate', (_event, hasVisibleWindows) => {
    if (!workbench.phone) workbench.openPhones();
    else if (!hasVisibleWindows) workbench.phone.bringToFront();
  });
}
