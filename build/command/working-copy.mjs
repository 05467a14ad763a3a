// The npm package holds sources only, since no script can be counted on to run when it is packed or
// installed. Its own folder may be read-only, so it is built in a copy in the user's cache.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { hashFiles } from '../bundle/stamp.mjs';
import { installWithNpm } from '../setup/dependencies.mjs';
import { filesUnder } from '../support/files.mjs';
import { Failure, say } from '../support/messages.mjs';
import { readJson, root, scratchFolder } from '../support/project.mjs';

/** @typedef {{ version: string, files: string[], devDependencies: Record<string, string> }} Manifest */

/** Tools that only check or package the app. One missing here costs a download, and no more. */
const unneeded =
  /eslint|jest|prettier|playwright|spectron|fast-check|app-builder|resvg|png2icons|^globals$|^@types\/|^@?electron[-/]/;

/** @returns {string} */
function userCache() {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return resolve(XDG_CACHE_HOME);
  if (process.platform === 'win32' && LOCALAPPDATA) return LOCALAPPDATA;
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/**
 * Makes, once for each content of the package, a project that `npm start`'s script can run in.
 * @returns {Promise<string>} Its folder.
 */
export async function ensureWorkingCopy() {
  const manifest = /** @type {Manifest} */ (readJson(join(root, 'package.json')));
  const hash = hashFiles(root, ['package.json', ...manifest.files]).slice(0, 12);
  const copy = join(userCache(), 'lilypad-npm', `${manifest.version}-${hash}`);
  if (existsSync(copy)) return copy;

  say(`First run: setting up in ${copy}...`);
  const draft = draftBeside(copy);
  writeSources(manifest, draft);
  await installWithNpm('install', draft);
  try {
    renameSync(draft, copy);
  } catch (error) {
    // Another run may have finished first.
    if (!existsSync(copy)) throw error;
  }
  return copy;
}

/**
 * The copy is made under another name, so that it appears whole or not at all.
 * @param {string} copy
 * @returns {string}
 */
function draftBeside(copy) {
  try {
    return scratchFolder(dirname(copy));
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Failure(`Set XDG_CACHE_HOME to a folder that can be written to (${cause}).`);
  }
}

/**
 * @param {Manifest} manifest
 * @param {string} draft
 * @returns {void}
 */
function writeSources(manifest, draft) {
  // Written afresh, since copying would bring a read-only install's permissions along.
  for (const { path } of manifest.files.flatMap((name) => filesUnder(join(root, name)))) {
    const target = join(draft, relative(root, path));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, readFileSync(path));
  }
  const needed = Object.entries(manifest.devDependencies).filter(([name]) => !unneeded.test(name));
  const slim = { ...manifest, devDependencies: Object.fromEntries(needed), overrides: undefined };
  writeFileSync(join(draft, 'package.json'), JSON.stringify(slim, null, 2));
}
