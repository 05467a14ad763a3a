import { spawnSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { readCommandLine } from '../../../main/cli';
import { folderWith, root } from './helpers';

/** As npm leaves it: with no lock file, dist/ or node_modules. */
const installed = folderWith();
const cache = join(folderWith({ file: '' }), 'file');

const lilypad = (...flags) =>
  spawnSync(process.execPath, [join(installed, 'build/lilypad.mjs'), ...flags], {
    encoding: 'utf8',
    env: { ...process.env, XDG_CACHE_HOME: cache },
  });

beforeAll(() => {
  for (const name of ['build', 'package.json']) {
    cpSync(join(root, name), join(installed, name), { recursive: true });
  }
});

// After changing the help: npm start --silent -- --help > build/command/help.txt
test.each(['--help', '-h', '--version'])('%s gives the app’s own answer with no set-up', (flag) => {
  const { status, stdout, stderr } = lilypad(flag);
  expect({ kind: 'exit', status, stdout, stderr }).toEqual(readCommandLine([flag], root));
});

test('a cache that cannot be written to is named, with the way to choose another', () => {
  const { status, stderr } = lilypad();
  expect(stderr).toMatch(/^lilypad: Set XDG_CACHE_HOME .*lilypad-npm/m);
  expect(status).toBe(1);
});
