const { readFileSync } = require('node:fs');
const path = require('node:path');
const ts = require('typescript');

const OPTIONS = {
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2024.d.ts'],
  types: [],
  strict: true,
  // `npm test` checks them.
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
  stripInternal: true,
};

/** Users need not have the packages that Lilypad is built with, so no public type may come from one. */
function resolve(name, importer) {
  return name.startsWith('.')
    ? ts.resolveModuleName(name, importer, OPTIONS, ts.sys)
    : { resolvedModule: undefined };
}

/** The types that package.json exports, and all that those types import, by their paths under dist/. */
function declare(root) {
  const { exports } = JSON.parse(readFileSync(path.join(root, 'package.json'), 'utf8'));
  const entries = Object.values(exports).flatMap(({ types }) =>
    types ? path.join(root, types.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, '$1.ts')) : [],
  );
  const program = ts.createProgram(entries, OPTIONS, {
    ...ts.createCompilerHost(OPTIONS),
    resolveModuleNameLiterals: (names, importer) =>
      names.map(({ text }) => resolve(text, importer)),
  });
  const declared = new Map();
  const sources = new Set(entries.map((file) => program.getSourceFile(file)));
  for (const source of sources)
    program.emit(source, (file, text) => {
      declared.set(path.posix.join('types', ...path.relative(root, file).split(path.sep)), text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        const { resolvedModule } = resolve(fileName, source.fileName);
        if (resolvedModule) sources.add(program.getSourceFile(resolvedModule.resolvedFileName));
      }
    });
  return declared;
}

/** A webpack plug-in that emits them. */
const plugin = (root) => (compiler) => {
  compiler.hooks.thisCompilation.tap('declarations', (compilation) => {
    compilation.hooks.additionalAssets.tap('declarations', () => {
      for (const [name, text] of declare(root))
        compilation.emitAsset(name, new compiler.webpack.sources.RawSource(text));
    });
  });
};

module.exports = { declare, plugin };
