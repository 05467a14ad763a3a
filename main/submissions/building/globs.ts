// Each bundler has its own way to import many files at once. All become plain imports.
import JSON5 from 'json5';
import path from 'node:path';
import * as z from 'zod/mini';

const VITE_CALL = /import\.meta\.glob(Eager)?\(((?:"[^"]*"|[^)"])*)\)/g;
const WEBPACK_CALL =
  /require(?:\.context|\["context"\])\(\s*"([^"]*)"(?:,\s*(true|false)(?:,\s*\/(.+?)\/([imsu]*)\s*(?=[,)])[^)]*)?)?\s*\)/g;
/** A path that is put together as the game runs, by a template or with `+`. */
const COMPUTED_CALL =
  /\b(import|require)\((`\.[^`]*\$\{[^`]*`|"\.[^"]*" \+(?:[^()]|\([^()]*\))*)\)/g;

const viteArguments = z.tuple([
  z.union([z.string(), z.array(z.string())]),
  z.optional(
    z.object({
      eager: z.optional(z.boolean()),
      import: z.optional(z.string()),
      query: z.optional(z.string()),
      as: z.optional(z.string()),
    }),
  ),
]);

/** Paths are from the submission's root. */
export interface GlobSite {
  /** The importing file. */
  file: string;
  /** The project's folder. */
  folder: string;
  /** Every file of the submission. */
  files: string[];
}

const quoted = (text: string): string => JSON.stringify(text);
const objectOf = (pairs: [string, string][]): string =>
  `({${pairs.map(([key, code]) => `${quoted(key)}: ${code}`).join(', ')}})`;

function relativeTo(folder: string, file: string): string {
  return path.posix.relative(`/${folder}`, `/${file}`).replace(/^(?!\.\.\/)/, './');
}

/** The files that a pattern matches, spelled as the pattern is. */
function matching(pattern: string, { file, folder, files }: GlobSite): string[] {
  const isFromTop = pattern.startsWith('/');
  const home = isFromTop ? folder : path.posix.dirname(file);
  const whole = path.posix.join('/', home, pattern);
  return files
    .filter((each) => each !== file && path.posix.matchesGlob(`/${each}`, whole))
    .map((each) => relativeTo(home, each).slice(isFromTop ? 1 : 0))
    .sort();
}

export function usesGlobs(code: string): boolean {
  return [VITE_CALL, WEBPACK_CALL, COMPUTED_CALL].some((call) => code.search(call) >= 0);
}

function expandComputed(call: string, written: string, site: GlobSite): string {
  const [start = '', end = ''] = [/^.([^"$]*)/, /[}"]([^}"]*).$/].map(
    (part) => part.exec(written)?.[1],
  );
  const pattern = `${start}${start.endsWith('/') ? '**/' : ''}*${/["`]$/.test(written) ? path.posix.basename(end) : ''}`;
  const loads = matching(pattern, site).flatMap((name) =>
    [...new Set([name, name.replace(/\.[jt]s$/, '')])].map((key): [string, string] => [
      key,
      `() => ${call}(${quoted(name)})`,
    ]),
  );
  return `${objectOf(loads)}[${written}]()`;
}

/** @param code As esbuild prints it, so with no types or comments, and with double quotes. */
export function expandGlobs(code: string, site: GlobSite): string {
  const imports: string[] = [];
  const expanded = code
    .replace(COMPUTED_CALL, (_whole, call: string, written: string) =>
      expandComputed(call, written, site),
    )
    .replace(VITE_CALL, (_call, eagerly: string | undefined, written: string) => {
      const [wanted, options = {}] = z.parse(viteArguments, JSON5.parse(`[${written}]`));
      const patterns = [wanted].flat();
      const unwanted = patterns.filter((each) => each.startsWith('!')).map((each) => each.slice(1));
      const excluded = unwanted.flatMap((each) => matching(each, site));
      const query = (options.query ?? options.as)?.replace(/^\??/, '?') ?? '';
      const part = options.import ?? (options.as && 'default');
      const pick = part && part !== '*' ? `[${quoted(part)}]` : '';
      const load = (name: string): string =>
        (eagerly ?? options.eager)
          ? `__glob${imports.push(name + query) - 1}${pick}`
          : `() => import(${quoted(name + query)}).then((module) => module${pick})`;
      const names = patterns.flatMap((each) => (each.startsWith('!') ? [] : matching(each, site)));
      return objectOf(
        names.filter((name) => !excluded.includes(name)).map((name) => [name, load(name)]),
      );
    })
    .replace(WEBPACK_CALL, (_call, folder: string, deep?: string, filter = '', flags?: string) => {
      const home = path.posix.join(path.posix.dirname(site.file), folder);
      const names = matching(`${folder}/${deep === 'false' ? '' : '**/'}*`, site)
        .map((name): [string, string] => [
          relativeTo(home, path.posix.join(path.posix.dirname(site.file), name)),
          `() => require(${quoted(name)})`,
        ])
        .filter(([key]) => new RegExp(filter as string, flags).test(key));
      return `((all) => Object.assign((key) => all[key](), { keys: () => Object.keys(all) }))(${objectOf(names)})`;
    });
  return [
    ...imports.map((name, index) => `import * as __glob${index} from ${quoted(name)};`),
    expanded,
  ].join('\n');
}

/** Parcel's `import pictures from './art/*.png'`: a level of the object for each star. */
export function parcelGlob(pattern: string, site: GlobSite): string {
  const source = pattern.replace(/[.+?^${}()|[\]\\]/g, '\\$&').replace(/\*+/g, '(.*)');
  const lines = matching(pattern, site).map((name) => {
    const keys = new RegExp(`^${source}$`).exec(name)?.slice(1).join('/').split('/') ?? [name];
    const place = keys.reduce((outer, key) => `(${outer} ??= {})[${quoted(key)}]`, 'all');
    return `${place} = require(${quoted(name)});`;
  });
  return ['let all = {};', ...lines, 'module.exports = all;'].join('\n');
}
