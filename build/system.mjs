import { toTest } from './setup/system-needs.mjs';
import { ensureSystemPackages } from './setup/system-packages.mjs';
import { runScript } from './support/script.mjs';

// The one step of the tests' set-up that needs root, on its own so that only it runs under sudo.
runScript(async () => {
  await ensureSystemPackages(toTest);
  return 0;
});
