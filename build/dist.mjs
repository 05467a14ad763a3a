import { relative } from 'node:path';
import { packageApp } from './packaging/builder.mjs';
import { ensureDependencies } from './setup/dependencies.mjs';
import { say } from './support/messages.mjs';
import { callerFolder } from './support/project.mjs';
import { runScript } from './support/script.mjs';

runScript(async (args) => {
  await ensureDependencies();
  const { artifacts, skipped } = await packageApp(args);
  for (const artifact of artifacts) say(`Built ${relative(callerFolder, artifact)}.`);
  for (const { target, reason } of skipped) {
    say(`Did not build ${target}, because its tools could not be downloaded: ${reason}`);
  }
  return 0;
});
