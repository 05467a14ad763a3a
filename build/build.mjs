import { ensureBuilt } from './bundle/production.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { say } from './support/messages.mjs';
import { runScript } from './support/script.mjs';

runScript(async () => {
  await ensureDependencies();
  say((await ensureBuilt()) ? 'Built dist/.' : 'dist/ is up to date.');
  return 0;
});
