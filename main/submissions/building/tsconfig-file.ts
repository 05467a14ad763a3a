import JSON5 from 'json5';
import path from 'node:path';
import * as z from 'zod/mini';
import { readText } from '../files';

const text = z.optional(z.string());
const flag = z.optional(z.boolean());
const tsconfig = z.object({
  compilerOptions: z.object({
    baseUrl: text,
    paths: z.optional(z.record(z.string(), z.array(z.string()))),
    target: text,
    jsxImportSource: text,
    experimentalDecorators: flag,
    useDefineForClassFields: flag,
  }),
});

export type CompilerOptions = z.infer<typeof tsconfig>['compilerOptions'];

export async function readCompilerOptions(root: string, folder: string): Promise<CompilerOptions> {
  try {
    const json: unknown = JSON5.parse(await readText(root, `${folder}/tsconfig.json`));
    return z.parse(tsconfig, json).compilerOptions;
  } catch {
    return {};
  }
}

/** Aliases in a bundler's configuration cannot be read without running it, so the usual one is assumed. */
export function aliasesOf(options: CompilerOptions, folder: string, name: string): string[] {
  const { baseUrl = '', paths = {} } = options;
  const mapped = Object.entries(paths).flatMap(([pattern, targets]) => {
    const prefix = pattern.replace(/\*$/, '');
    const matches = pattern === prefix ? name === prefix : name.startsWith(prefix);
    return matches ? targets.map((each) => each.replace('*', () => name.slice(prefix.length))) : [];
  });
  return [
    ...[...mapped, name].map((each) => path.posix.join(folder, baseUrl, each)),
    path.posix.join(folder, 'src', name.replace(/^[@~]\/?/, '')),
  ];
}
