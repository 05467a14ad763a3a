import { existsSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { Failure, say } from '../support/messages.mjs';
import { cacheFolder, callerFolder, readJson, readText, root } from '../support/project.mjs';
import { downloadElectron } from './electron-download.mjs';
import { assembleElectron, fallbackVersion } from './electron-fallback.mjs';

const electronPackage = join(root, 'node_modules/electron');
const dist = join(electronPackage, 'dist');
const pathFile = join(electronPackage, 'path.txt');
const patienceMs = { withFallback: 10_000, without: 60_000 };

/** @type {Partial<Record<NodeJS.Platform, string>>} */
const executables = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' };
const executable = executables[process.platform] ?? 'electron';

/**
 * Gets Electron if this checkout has none yet.
 * @returns {Promise<string>} The path of its executable.
 */
export async function ensureElectron() {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    const path = resolve(callerFolder, override, executable);
    if (existsSync(path)) return path;
    throw new Failure(`ELECTRON_OVERRIDE_DIST_PATH is set, but there is no ${path}.`);
  }
  // path.txt is written last, so an interrupted install does not count.
  const installed = readText(pathFile) === executable && existsSync(join(dist, executable));
  if (!installed) await install();
  return join(dist, executable);
}

/** @returns {Promise<void>} */
async function install() {
  const { version } = /** @type {{ version: string }} */ (
    readJson(join(electronPackage, 'package.json'))
  );
  const hasFallback =
    process.platform === 'linux' && process.arch === 'x64' && version === fallbackVersion;
  const assembled = join(cacheFolder, `electron-${version}`);
  removeInstall();

  if (!hasFallback || !existsSync(join(assembled, executable))) {
    say(`Downloading Electron ${version}...`);
    const patience = hasFallback ? patienceMs.withFallback : patienceMs.without;
    const problem = await downloadElectron(electronPackage, patience);
    if (problem === undefined) return;

    const failed = `The official download failed (${problem}).`;
    if (!hasFallback) {
      throw new Failure(
        `${failed} Check the connection, or set ELECTRON_MIRROR to a mirror or ` +
          'ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron.',
      );
    }
    say(failed);
    removeInstall();
    await assembleElectron(assembled);
  }

  // Leaves the package as its own install script would, so that `npx electron .` works too.
  removeInstall();
  symlinkSync(relative(electronPackage, assembled), dist);
  writeFileSync(pathFile, executable);
}

/** @returns {void} */
function removeInstall() {
  for (const path of [pathFile, dist]) rmSync(path, { recursive: true, force: true });
}
