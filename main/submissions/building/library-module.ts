import { readText } from '../files';
import type { FileAddress } from '../libraries/cdn-address';
import type { Libraries } from '../libraries/libraries';
import { readManifest } from '../libraries/manifest';
import { packageFile } from '../libraries/package-file';
import { Unavailable } from '../libraries/spec';
import type { Job } from './job';
import { runBundler } from './run-bundler';

const made = new WeakMap<Libraries, Map<string, Promise<Uint8Array>>>();

/** A package as one ES module, as jsDelivr's `+esm` makes it. @throws Unavailable */
export function libraryModule(address: FileAddress, libraries: Libraries): Promise<Uint8Array> {
  const modules = made.get(libraries) ?? new Map<string, Promise<Uint8Array>>();
  const key = JSON.stringify(address);
  const module = modules.get(key) ?? make(address, libraries);
  made.set(libraries, modules.set(key, module));
  return module;
}

async function make(address: FileAddress, libraries: Libraries): Promise<Uint8Array> {
  const outcome = await runBundler(await moduleJob(address, libraries));
  if ('cause' in outcome) throw new Unavailable(outcome.cause);
  libraries.credit(outcome.libraries);
  return outcome.files.get('0.js') ?? new Uint8Array();
}

export async function moduleJob(address: FileAddress, libraries: Libraries): Promise<Job> {
  const { name, wanted, file } = address;
  const found = await libraries.get(address);
  const request = JSON.stringify(file ? `${name}/${file}` : name);
  // A CommonJS file's names are known only from its text.
  const main = await packageFile(found, address).catch(() => undefined);
  const text = main ? await readText(found.folder, main.actual) : '';
  const names = new Set(text.match(/(?<=\bexports\.)(?!default\b|__)[a-z_]\w*(?=\s*=)/gi));
  const code = [
    `import * as all from ${request}; export * from ${request}; export default all.default ?? all;`,
    ...[...names].map((each) => `const _${each} = all.${each}; export { _${each} as ${each} };`),
  ].join('\n');
  // An add-on must get the page's own copy of the library that it adds to.
  const peers = Object.keys((await readManifest(found.folder)).peerDependencies);
  const shared = Object.fromEntries([
    ...peers.map((peer) => [peer, peer] as const),
    ...(file ? [[name, `${name}@${wanted}`] as const] : []),
  ]);
  const library = { name, wanted: found.version, shared, form: address.moduleForm ?? '' };
  return {
    root: '',
    folder: '',
    entries: [{ file: 'module.js', code }],
    library,
    offline: libraries.offline,
    origin: '',
  };
}
