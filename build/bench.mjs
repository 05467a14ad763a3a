import { join } from 'node:path';
import { withTestDesktop } from './desktop/test-desktop.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { Failure, usageStatus } from './support/messages.mjs';
import { start } from './support/processes.mjs';
import { root } from './support/project.mjs';
import { runScript } from './support/script.mjs';
import { prepareWindows } from './testing/parts.mjs';

runScript(async (args) => {
  if (process.platform !== 'linux') {
    throw new Failure('The benchmark reads /proc, so it runs only on Linux.', usageStatus);
  }
  await ensureDependencies();
  const electron = await prepareWindows();
  return withTestDesktop((desktop) => {
    const env = { ...process.env, ...desktop, LILYPAD_ELECTRON: electron };
    return start(process.execPath, [join(root, 'test/bench/index.mjs'), ...args], { env }).exited;
  });
});
