import { spawnSync } from 'node:child_process';
import { Failure, say } from '../support/messages.mjs';
import { capture, isOnPath, isRoot, succeed } from '../support/processes.mjs';

/** @import { Need } from './system-needs.mjs' */

/**
 * @param {string} command
 * @param {string[]} args
 * @returns {string} Empty when the command is absent or fails.
 */
function ask(command, args) {
  // ldconfig is not on an ordinary Debian user's PATH.
  const env = { ...process.env, PATH: `${process.env.PATH ?? ''}:/sbin:/usr/sbin` };
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8', env });
  return status === 0 ? stdout : '';
}

/**
 * @param {Need[]} needs
 * @returns {Need[]}
 */
function findMissing(needs) {
  const libraries = ask('ldconfig', ['-p']);
  /** @type {Record<Need['kind'], (name: string) => boolean>} */
  const isPresent = {
    command: isOnPath,
    // With no loader cache (NixOS) there is no telling, so let Electron try.
    library: (name) => libraries === '' || libraries.includes(`\t${name} `),
    font: (name) => ask('fc-list', [name]) !== '',
  };
  return needs.filter(({ kind, name }) => !isPresent[kind](name));
}

/**
 * @param {Need[]} needs
 * @param {string} installed The names of the installed packages, one to a line.
 * @returns {string[]}
 */
export function aptPackages(needs, installed) {
  // Installed packages show which naming is in use even before apt has any lists.
  const renamed = /^lib.*\dt64$/m.test(installed);
  return needs.map(({ apt, t64 }) => (t64 && renamed ? `${apt}t64` : apt));
}

/**
 * Installs what is missing when root has apt, and otherwise says how to.
 * @param {Need[]} needs
 * @returns {Promise<void>}
 */
export async function ensureSystemPackages(needs) {
  if (process.platform !== 'linux') return;
  const missing = findMissing(needs);
  if (missing.length === 0) return;

  if (!isOnPath('apt-get')) {
    const list = missing.map(({ kind, name, apt }) => `  the ${kind} ${name} (${apt} on Debian)`);
    throw new Failure(`Install these with your package manager, then retry:\n${list.join('\n')}`);
  }

  const packages = aptPackages(missing, ask('dpkg-query', ['-W', '-f', '${Package}\n']));
  const install = ['install', '-y', '--no-install-recommends', ...packages];
  if (!isRoot) {
    throw new Failure(
      'Some system packages are missing. Install them, then retry:\n' +
        `  sudo apt-get update && sudo apt-get ${install.join(' ')}`,
    );
  }

  say(`Installing system packages: ${packages.join(' ')}...`);
  // One unreachable source fails the update, though the others may have all that is needed.
  await capture('apt-get', ['update']);
  await succeed('apt-get', ['-o', 'DPkg::Lock::Timeout=300', ...install], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    failure: 'apt could not install them:',
  });
}
