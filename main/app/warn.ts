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

interface Trouble {
  message: string;
  detail: string;
  window: BrowserWindow | undefined;
  /** Takes the question away. */
  signal?: AbortSignal;
}

/** Tells the user of a problem that has a remedy, and returns whether they chose it. */
export async function offer(remedy: string, { window, ...trouble }: Trouble): Promise<boolean> {
  console.error(`lilypad: ${trouble.message}`);
  const options = {
    ...trouble,
    type: 'warning' as const,
    buttons: [remedy, 'Leave It'],
    cancelId: 1,
  };
  const { response } = await (PLATFORM.warningsNeedParent && window
    ? dialog.showMessageBox(window, options)
    : dialog.showMessageBox(options));
  return response === 0 && !trouble.signal?.aborted;
}
