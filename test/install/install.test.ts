import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { folderWith } from '../unit/build/helpers';
import { describeOnLinux, ELECTRON, ROOT } from '../window/support/app';
import { find, PhoneDriver } from '../window/support/phone';
import { until } from '../window/support/until';

const PATIENCE_MS = 600_000;

describeOnLinux('the npm package', () => {
  const clone = folderWith();
  // Both installs hold the same files, so the second finds the first one's build here.
  const cache = folderWith();
  const env = {
    // `npm test` exports this project's npm settings, which a user's shell does not have.
    ...Object.fromEntries(
      Object.entries(process.env).filter(
        ([name]) => !/^npm_(package_|config_(ignore_scripts|local_prefix)$)/.test(name),
      ),
    ),
    npm_config_prefer_offline: 'true',
    npm_config_audit: 'false',
    XDG_CACHE_HOME: cache,
    ELECTRON_OVERRIDE_DIST_PATH: path.dirname(ELECTRON),
  };
  const run = (cwd, command, ...args) =>
    execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

  /** A fresh clone of the working tree, changes and all. */
  beforeAll(() => {
    const files = run(ROOT, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
    for (const file of files.split('\0')) {
      const source = path.join(ROOT, file);
      if (file && existsSync(source)) cpSync(source, path.join(clone, file));
    }
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
    run(clone, 'git', 'init');
    run(clone, 'git', 'add', '.');
    run(clone, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'All');
  });

  async function expectToRun(lilypad) {
    const cwd = folderWith();
    const child = spawn(
      lilypad,
      ['--no-panel', '--data-dir', 'saved', '--remote-debugging-port=0'],
      { cwd, env },
    );
    const closed = once(child, 'close');
    let stderr = '';
    child.stderr.on('data', (text) => (stderr += text));
    try {
      const address = await until(
        'the app',
        () => {
          if (child.exitCode !== null) throw new Error(stderr);
          return /ws:\S+(?=\n)/.exec(stderr)?.[0];
        },
        PATIENCE_MS,
      );
      const [context] = (await globalThis.playwright.chromium.connectOverCDP(address)).contexts();
      const page = await until('a phone', () =>
        context.pages().find((page) => page.url().endsWith('game.html')),
      );
      const menu = await new PhoneDriver(page, undefined).scene('menu');
      expect(menu.game).toBe('frogger');
      expect(find(menu, 'play')).toBeDefined();
    } finally {
      child.kill();
      await closed;
    }
    expect(readdirSync(cwd)).toEqual(['saved']);
    expect(
      spawnSync(lilypad, ['--device', 'iPhone 71'], { cwd, env, encoding: 'utf8' }),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^lilypad: .*iPhone 71.*\n$/),
    });
  }

  test(
    'runs from a tarball installed globally, without writing there or fetching test tools',
    async () => {
      const prefix = folderWith();
      const tarball = run(clone, 'npm', 'pack', '--silent', '--pack-destination', prefix);
      run(prefix, 'npm', 'install', '--global', '--prefix', prefix, `./${tarball}`);
      const installed = () => readdirSync(prefix, { recursive: true });
      const before = installed();

      await expectToRun(path.join(prefix, 'bin/lilypad'));
      expect(installed()).toEqual(before);
      const copies = path.join(cache, 'lilypad-npm');
      const tools = readdirSync(path.join(copies, readdirSync(copies)[0], 'node_modules'));
      expect(tools).toContain('webpack');
      expect(
        tools.filter((name) => /^(jest|eslint|spectron|electron-builder)$/.test(name)),
      ).toEqual([]);
    },
    PATIENCE_MS,
  );

  test(
    'runs from a git URL installed in a project',
    async () => {
      const project = folderWith({ 'package.json': {} });
      run(project, 'npm', 'install', `git+${pathToFileURL(clone)}`);
      await expectToRun(path.join(project, 'node_modules/.bin/lilypad'));
    },
    PATIENCE_MS,
  );
});
