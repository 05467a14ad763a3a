import { spawnSync } from 'node:child_process';
import { realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../support/messages.mjs';
import { isRoot } from '../support/processes.mjs';

const setuidBit = 0o4000;

/**
 * On Linux, Chromium's sandbox needs either user namespaces or a setuid helper. With neither
 * (Ubuntu 24.04, many containers) Electron aborts, so say how to give it one.
 * @param {string} electron
 * @returns {void}
 */
export function requireSandbox(electron) {
  if (process.platform !== 'linux' || isRoot) return;
  const helper = join(dirname(realpathSync(electron)), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (stats?.uid === 0 && stats.mode & setuidBit) return;
  if (spawnSync('unshare', ['--user', '--map-root-user', 'true']).status === 0) return;

  // AppArmor may grant Electron what it denies to unshare, so Electron has the last word.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const trial = spawnSync(electron, ['--version'], { env, encoding: 'utf8', timeout: 10_000 });
  if (trial.error || trial.status === 0 || !/sandbox|namespace|zygote/i.test(trial.stderr)) return;

  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  throw new Failure(
    "This system restricts user namespaces, so Electron's sandbox needs its setuid helper. " +
      `Set that up, then retry:\n  sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`,
  );
}
