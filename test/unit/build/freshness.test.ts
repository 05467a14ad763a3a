import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { call, folderWith, write } from './helpers';

describe('dependencies', () => {
  const match = (locked: object, installed?: object) => {
    const project = folderWith({
      'package-lock.json': { packages: { '': {}, ...locked } },
      'node_modules/a/package.json': {},
      ...(installed && { 'node_modules/.package-lock.json': { packages: installed } }),
    });
    return call('build/setup/dependencies.mjs', 'dependenciesMatchLock', [project]);
  };
  const a = { 'node_modules/a': { version: '1.0.0' } };
  const b = { 'node_modules/b': { version: '1.0.0' } };

  test('are left alone when npm has installed what the lock file lists', () => {
    expect(match(a, a)).toBe(true);
  });

  test("do not miss another platform's optional packages", () => {
    expect(match({ ...a, 'node_modules/fsevents': { optional: true } }, a)).toBe(true);
  });

  test.each([
    ['no install has finished', a, undefined],
    ['a version changed', { 'node_modules/a': { version: '2.0.0' } }, a],
    ['a package was added', { ...a, ...b }, a],
    ['a package was deleted from disk', b, b],
  ])('are installed when %s', (_, locked, installed) => {
    expect(match(locked, installed)).toBe(false);
  });
});

describe('a build', () => {
  const stamp = (name: string, ...args: unknown[]) => call('build/bundle/stamp.mjs', name, args);
  const isBuiltAfter = (change: (project: string) => void) => {
    const project = folderWith({ 'main/index.ts': 'a', 'assets/a.svg': 'a', 'dist/main.js': 'a' });
    stamp('markBuilt', project, stamp('hashSources', project));
    change(project);
    return stamp('isBuilt', project, stamp('hashSources', project));
  };

  test('stays up to date when a source is saved unchanged or a test is edited', () => {
    expect(isBuiltAfter((p) => write(p, { 'main/index.ts': 'a', 'test/a.ts': 'b' }))).toBe(true);
  });

  test.each<[string, (project: string) => void]>([
    ['a source is edited', (p) => write(p, { 'main/index.ts': 'b' })],
    ['an asset is removed', (p) => rmSync(join(p, 'assets/a.svg'))],
    ['dist is removed', (p) => rmSync(join(p, 'dist'), { recursive: true })],
    ['a development build writes over it', (p) => write(p, { 'dist/main.js': 'development' })],
  ])('is out of date when %s', (_, change) => {
    expect(isBuiltAfter(change)).toBe(false);
  });
});
