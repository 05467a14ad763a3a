import { app, session } from 'electron';
import { writeSync } from 'node:fs';
import { callersFolder, ownArguments } from './app/arguments';
import { lockDownPages, lockDownSession } from './app/lockdown';
import { registerScheme, servePages } from './app/protocol';
import { applySwitches } from './app/switches';
import { readCommandLine } from './cli';
import type { Flags } from './cli/flags';
import { installMenu } from './menu/install';
import { Workbench } from './workbench/workbench';

async function launch(flags: Flags): Promise<void> {
  if (flags.dataDir) app.setPath('userData', flags.dataDir);
  applySwitches(flags);
  registerScheme();
  lockDownPages();
  await app.whenReady();
  lockDownSession(session.defaultSession);
  servePages(session.defaultSession);

  const workbench = new Workbench(flags.renderer);
  installMenu(workbench);
  workbench.obey(flags);
  // `npm run dev` says when the pages have been rebuilt.
  process.on('message', (message) => {
    if (message === 'reload') workbench.restartAll();
  });
}

const commandLine = readCommandLine(ownArguments(), callersFolder());
if (commandLine.kind === 'launch') {
  void launch(commandLine.flags);
} else {
  writeSync(process.stdout.fd, commandLine.stdout);
  writeSync(process.stderr.fd, commandLine.stderr);
  process.exit(commandLine.status);
}
