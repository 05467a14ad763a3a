import envPaths from 'env-paths';
import { mkdir, mkdtemp, readdir, readFile, realpath, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import validVersion from 'semver/functions/valid';
import maxSatisfying from 'semver/ranges/max-satisfying';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod/mini';
import type { Allowance } from './limits';
import { labelOf, type Spec, Unavailable } from './spec';

/** How long a range or a tag keeps its meaning, so that a whole class gets one version. */
const FRESH_MS = 24 * 60 * 60 * 1000;

const answer = z.object({ version: z.string(), at: z.number() });

export interface Package {
  name: string;
  version: string;
  /** A real path. */
  folder: string;
}

export function cacheFolder(): string {
  const chosen = process.env.LILYPAD_CACHE;
  return chosen ? path.resolve(chosen) : envPaths('Lilypad', { suffix: '' }).cache;
}

/** A package from the cache, which is fetched first if need be. `spec` must be a registry spec. */
export async function cachedPackage(
  spec: Spec,
  offline: boolean,
  allowance: Allowance,
): Promise<Package> {
  const home = path.join(cacheFolder(), 'libraries', fileName(spec.name));
  const at = async (version: string): Promise<Package> => ({
    name: spec.name,
    version,
    folder: await realpath(path.join(home, version)),
  });
  const versions = (await readdir(home).catch(() => [])).filter((name) => validVersion(name));
  const answerFile = path.join(home, `${fileName(`@${spec.wanted}`)}.json`);
  const last = await readAnswer(answerFile);
  const remembered = versions.find((version) => version === last?.version);
  const best =
    remembered ??
    maxSatisfying(versions, spec.wanted === 'latest' ? '*' : spec.wanted) ??
    undefined;
  const isFresh = remembered && last && Date.now() - last.at < FRESH_MS;
  if (best && (offline || isFresh || validVersion(spec.wanted))) return at(best);
  if (offline) throw new Unavailable(`${labelOf(spec)} is not cached, and --offline is on`);

  try {
    const version = await fetchInto(home, spec, versions, allowance);
    await writeFileAtomic(answerFile, JSON.stringify({ version, at: Date.now() }));
    return await at(version);
  } catch (error: unknown) {
    if (best) return at(best);
    throw error;
  }
}

/** A version appears by one rename, so no other process ever sees half of it. */
async function fetchInto(
  home: string,
  spec: Spec,
  versions: string[],
  allowance: Allowance,
): Promise<string> {
  const { findRelease } = await import('./registry');
  await mkdir(path.dirname(home), { recursive: true });
  const scratch = await mkdtemp(path.join(path.dirname(home), '.fetching-'));
  try {
    const release = await findRelease(spec, scratch);
    if (versions.includes(release.version)) return release.version;
    const unpacked = await release.download(allowance);
    const folder = path.join(home, release.version);
    await mkdir(home, { recursive: true });
    // If the folder is there after all, another process has won the race.
    await rename(unpacked, folder).catch((error: unknown) =>
      realpath(folder).catch(() => {
        throw error;
      }),
    );
    return release.version;
  } finally {
    await rm(scratch, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  }
}

async function readAnswer(file: string): Promise<z.infer<typeof answer> | undefined> {
  try {
    return z.parse(answer, JSON.parse(await readFile(file, 'utf8')));
  } catch {
    return undefined;
  }
}

/** Safe on every disk, including one that ignores case, as npm's older names do not. */
function fileName(text: string): string {
  return text.replace(/[^a-z\d@.-]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
}
