import { delimiter, join } from 'node:path';
import { existsSync } from 'node:fs';
import { toArchive } from '../setup/system-needs.mjs';
import { ensureSystemPackages } from '../setup/system-packages.mjs';

/** @import { Arch, Configuration } from 'electron-builder' */

/**
 * Gets the tools that a Linux target is built with, as electron-builder itself would.
 * @param {string} target
 * @param {Arch} arch
 * @param {Configuration} config
 * @returns {Promise<string | undefined>} Why they cannot be had, if so.
 */
export async function fetchTools(target, arch, config) {
  const { getAppImageTools, getFpmPath } = await import('app-builder-lib/out/toolsets/linux.js');
  /** @type {Partial<Record<string, () => Promise<unknown>>>} */
  const fetchers = {
    appimage: () => getAppImageTools(config.toolsets?.appimage, arch),
    deb: getFpmPath,
    'tar.gz': ensureSevenZip,
  };
  try {
    await fetchers[target.toLowerCase()]?.();
    return undefined;
  } catch (error) {
    return error instanceof Error ? error.message : String(error);
  }
}

/**
 * Where electron-builder's own 7-Zip cannot be downloaded, the system's does as well.
 * @returns {Promise<void>}
 */
async function ensureSevenZip() {
  const { getPath7za } = await import('app-builder-lib/out/toolsets/7zip.js');
  try {
    await getPath7za();
  } catch (error) {
    if (process.env.ELECTRON_BUILDER_7ZIP_PATH) throw error;
    if (!systemSevenZip()) await ensureSystemPackages(toArchive);
    const path = systemSevenZip();
    if (!path) throw error;
    process.env.ELECTRON_BUILDER_7ZIP_PATH = path;
  }
}

/** @returns {string | undefined} */
function systemSevenZip() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return ['7zz', '7za']
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
