import { app, session } from 'electron';
import { watchGraphics } from '../app/graphics';
import { removeAbandonedFolders } from '../app/temp-folder';
import type { Flags } from '../cli/flags';
import { routeListening } from '../page/listening';
import { lockDownPages, lockDownSession } from '../page/lockdown';
import { stopLookUps } from '../page/name-look-ups';
import { registerScheme, servePages } from '../page/protocol';
import { applySwitches } from './switches';

/** Makes Electron ready to open Lilypad's pages, and no others. Call it before the app is ready. */
export async function prepare(flags: Flags): Promise<void> {
  applySwitches(flags);
  registerScheme();
  lockDownPages();
  watchGraphics();
  await app.whenReady();
  stopLookUps();
  void removeAbandonedFolders();
  lockDownSession(session.defaultSession);
  servePages(session.defaultSession);
  routeListening(session.defaultSession);
}
