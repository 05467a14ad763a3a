import { parseEnv } from 'node:util';
import { readText } from '../files';
import { readConfigs } from './project';

const VITE_ENV = { MODE: 'production', PROD: true, DEV: false, SSR: false, BASE_URL: './' };
const DEFINITIONS = /(?:\bdefine\s*:|\bDefinePlugin\()\s*\{([^}]*)/g;
const DEFINITION =
  /^\s*['"]?([A-Z_][A-Z\d_]*)['"]?\s*:\s*(?:JSON\.stringify\()?(true|false|\d+|'[^'\n]*'|"[^"\n]*")?/gm;

/** What the project's own bundler would have put in place of some names, as esbuild's `define`. */
export async function constantsOf(root: string, folder: string): Promise<Record<string, string>> {
  const files = ['.env', '.env.production'].map((name) => readText(root, `${folder}/${name}`));
  const env = Object.entries(parseEnv((await Promise.all(files)).join('\n')));
  const forVite = Object.fromEntries(env.filter(([name]) => name.startsWith('VITE_')));
  return {
    ...definedIn(await readConfigs(root, folder)),
    global: 'globalThis',
    'process.env.NODE_ENV': '"production"',
    'process.env': JSON.stringify(Object.fromEntries(env)),
    'import.meta.env': JSON.stringify({ ...forVite, ...VITE_ENV }),
    'import.meta.hot': 'undefined',
    'module.hot': 'undefined',
  };
}

/** A value that only running the configuration would give is left empty. */
function definedIn(configs: string): Record<string, string> {
  const lines = [...configs.matchAll(DEFINITIONS)].map(([, body = '']) =>
    body.replaceAll(',', '\n'),
  );
  return Object.fromEntries(
    [...lines.join('\n').matchAll(DEFINITION)].map(([, name = '', value = "''"]) => [
      name,
      /^['"]/.test(value) ? JSON.stringify(value.slice(1, -1)) : value,
    ]),
  );
}
