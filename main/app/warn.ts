import { app, BrowserWindow, dialog } from 'electron';
import { PLATFORM } from './platform';

/** Tells the user of a problem without holding anything up. */
export function warn(message: string, heading = 'Saved data'): void {
  console.error(`lilypad: ${message}`);
  // A turn later, so that a message from start-up opens over the phones.
  void app.whenReady().then(() => setImmediate(show, heading, message));
}

function show(message: string, detail: string): void {
  const options = { type: 'warning', title: app.name, message, detail } as const;
  const parent = PLATFORM.warningsNeedParent ? BrowserWindow.getAllWindows()[0] : undefined;
  void (parent ? dialog.showMessageBox(parent, options) : dialog.showMessageBox(options));
}
