import * as z from 'zod/mini';
import { readText } from '../files';

const text = z.catch(z.optional(z.string()), undefined);
const versions = z.catch(z.record(z.string(), z.string()), {});

const manifest = z.object({
  main: text,
  source: text,
  browser: text,
  jsdelivr: text,
  unpkg: text,
  exports: z.optional(z.unknown()),
  dependencies: versions,
  devDependencies: versions,
  peerDependencies: versions,
  optionalDependencies: versions,
});

export type Manifest = z.infer<typeof manifest>;

/** The package.json in a folder below `root`. Whatever is missing or malformed is left empty. */
export async function readManifest(root: string, folder = ''): Promise<Manifest> {
  const json = await readJson(root, `${folder}/package.json`);
  return z.safeParse(manifest, json).data ?? z.parse(manifest, {});
}

/** The version of a package that a manifest asks for. */
export function declared(from: Manifest, name: string): string | undefined {
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = from;
  const list = [dependencies, optionalDependencies, peerDependencies, devDependencies].find(
    (each) => Object.hasOwn(each, name),
  );
  return list && (list[name] || '*');
}

const locked = z.catch(z.record(z.string(), z.object({ version: text })), {});
/** npm 6 wrote only `dependencies`. */
const lock = z.object({ packages: locked, dependencies: locked });

/** The version that the student had, by the project's package-lock.json or else its package.json. */
export async function projectVersions(
  root: string,
  folder: string,
): Promise<(name: string) => string | undefined> {
  const project = await readManifest(root, folder);
  const { data } = z.safeParse(lock, await readJson(root, `${folder}/package-lock.json`));
  return (name) => {
    const wanted = declared(project, name);
    // What came from git or a folder is not the registry's package of that name and version.
    if (wanted && /[:/]/.test(wanted)) return wanted;
    const installed = data?.packages[`node_modules/${name}`] ?? data?.dependencies[name];
    return installed?.version ?? wanted;
  };
}

async function readJson(root: string, file: string): Promise<unknown> {
  try {
    return JSON.parse(await readText(root, file));
  } catch {
    return undefined;
  }
}
