import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { lookUp, readText } from '../files';
import { tagsNamed } from '../html';

const SHARES_MEMORY = /SharedArrayBuffer|crossOriginIsolated|\bshared["']?\s*:\s*(true|!0)/;
const MAX_SCRIPTS_READ = 10;

/** Without these a page has no SharedArrayBuffer. `credentialless` still lets other sites' files in. */
export const ISOLATION = {
  'Document-Isolation-Policy': 'isolate-and-credentialless',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'credentialless',
};

/** Isolation keeps out other sites' frames, so only a game that speaks of shared memory gets it. */
export async function needsIsolation(root: string, page: string, html: string): Promise<boolean> {
  if (SHARES_MEMORY.test(html)) return true;
  const home = path.posix.dirname(page);
  const named = tagsNamed('script', html).flatMap(({ src }) => src?.split(/[?#]/)[0] ?? []);
  const files = [...(await unityLoaders(root, home)), ...named].slice(0, MAX_SCRIPTS_READ);
  const scripts = await Promise.all(
    files.map((file) => readText(root, path.posix.join(home, file))),
  );
  return scripts.some((code) => SHARES_MEMORY.test(code));
}

/** Unity's page works out its loader's address as it runs. */
async function unityLoaders(root: string, home: string): Promise<string[]> {
  const found = await lookUp(root, `${home}/Build`);
  const names = 'real' in found ? await readdir(found.real).catch(() => []) : [];
  return names.filter((name) => name.endsWith('.loader.js')).map((name) => `Build/${name}`);
}
