import { join } from 'node:path';
import { ensureBuilt } from './bundle/production.mjs';
import { withTestDesktop } from './desktop/test-desktop.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { ensureElectron } from './setup/electron.mjs';
import { requireSandbox } from './setup/sandbox.mjs';
import { toTest } from './setup/system-needs.mjs';
import { ensureSystemPackages } from './setup/system-packages.mjs';
import { Failure, usageStatus } from './support/messages.mjs';
import { start } from './support/processes.mjs';
import { root } from './support/project.mjs';
import { runScript } from './support/script.mjs';

runScript(async (args) => {
  if (process.platform !== 'linux') {
    throw new Failure('The benchmark reads /proc, so it runs only on Linux.', usageStatus);
  }
  await ensureDependencies();
  await ensureSystemPackages(toTest);
  const electron = await ensureElectron();
  requireSandbox(electron);
  await ensureBuilt();
  return withTestDesktop((desktop) => {
    const env = { ...process.env, ...desktop, LILYPAD_ELECTRON: electron };
    return start(process.execPath, [join(root, 'test/bench/index.mjs'), ...args], { env }).exited;
  });
});
