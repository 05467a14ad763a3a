import { prepareApp } from './app/launch.mjs';
import { ensureBuilt } from './bundle/production.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { runScript } from './support/script.mjs';

runScript(async (flags) => {
  await ensureDependencies();
  await ensureBuilt();
  const plan = await prepareApp(flags);
  return plan.kind === 'exit' ? plan.status : plan.launch().exited;
});
