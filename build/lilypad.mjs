#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureWorkingCopy } from './command/working-copy.mjs';
import { start } from './support/processes.mjs';
import { readJson, readText, root } from './support/project.mjs';
import { runScript } from './support/script.mjs';

/**
 * The answers that should not wait for a first run's download and build.
 * @param {string[]} flags
 * @returns {string | undefined}
 */
function readyAnswer([flag = '', ...others]) {
  if (others.length > 0) return undefined;
  if (['--help', '-h'].includes(flag)) return readText(join(root, 'build/command/help.txt'));
  const { version } = /** @type {{ version: string }} */ (readJson(join(root, 'package.json')));
  return flag === '--version' ? `${version}\n` : undefined;
}

runScript(async (flags) => {
  const answer = readyAnswer(flags);
  if (answer !== undefined) {
    process.stdout.write(answer);
    return 0;
  }
  // npm never packs the lock file, so this is a checkout that `npm link` points at.
  const isCheckout = existsSync(join(root, 'package-lock.json'));
  const project = isCheckout ? root : await ensureWorkingCopy();
  // Inside another project's npm script, INIT_CWD is not where this command was run.
  const cwd = process.cwd();
  const env = { ...process.env, INIT_CWD: cwd };
  return start(process.execPath, [join(project, 'build/start.mjs'), ...flags], { cwd, env }).exited;
});
