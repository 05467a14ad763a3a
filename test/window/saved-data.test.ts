import { execFile } from 'node:child_process';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { AS_ROOT, ELECTRON, launch, ROOT, scratchFolder } from './support/app';
import { until } from './support/until';

const SAMPLE = path.join(ROOT, 'test/fixtures/saved-data-v1.json');

const wears = (phone, id) => phone.until(`the ${id} theme`, ({ theme }) => theme === id);
const ask = (phone, ...request) =>
  phone.page.evaluate((request) => window.lilypadBridge.ask(...request), request);

function runToEnd(dataDir, ...flags) {
  return new Promise((resolve) => {
    const args = [ROOT, ...AS_ROOT, '--data-dir', dataDir, ...flags];
    execFile(ELECTRON, args, { timeout: 60_000 }, (error, _stdout, output) => {
      // Chromium's own log lines start with a process id in brackets.
      const stderr = output.replace(/^\[\d+:.*\n/gm, '');
      resolve({ status: error ? error.code : 0, stderr });
    });
  });
}

test('choices reach every phone and survive a restart, and --theme does not', async () => {
  const dataDir = scratchFolder();
  copyFileSync(SAMPLE, path.join(dataDir, 'lilypad.json'));
  const { app, phone } = await launch(['--theme', 'High Contrast'], { dataDir });
  await wears(phone, 'high-contrast');
  expect(await phone.screen()).toMatchObject({ width: 400, height: 900, scale: 2 });

  await app.menu('new-phone');
  const phones = await app.phones(2);
  for (const id of ['Café & Co', 'dark', 'dark']) {
    await app.menu(`theme-${id}`);
    for (const each of phones) await wears(each, id);
    expect(await app.isTicked(`theme-${id}`)).toBe(true);
  }
  await ask(phone, 'game:score', { id: 'c', name: 'Al', score: 9 });
  await ask(phone, 'game:prefer', { name: 'Al' });

  expect(await runToEnd(dataDir, '--theme', 'neon', '--device', 'SE', '--seed', '7')).toEqual({
    status: 0,
    stderr: expect.stringContaining('Already running'),
  });
  for (const each of phones) await wears(each, 'neon');
  expect((await runToEnd(dataDir, '--theme', '“café & co”')).status).toBe(0);
  await wears(phone, 'Café & Co');
  await until('the current phone to become an SE', async () => {
    const frames = await Promise.all(phones.map((each) => each.frame()));
    return frames.filter(({ title }) => title.includes('375×667')).length === 1;
  });
  await app.close();

  const again = await launch([], { dataDir });
  expect(await again.phone.screen()).toMatchObject({ width: 375, height: 667 });
  expect(await ask(again.phone, 'game:hello', null)).toMatchObject({
    theme: { id: 'dark' },
    saved: { name: 'Al', scores: [{ score: 12 }, { score: 9 }, { score: 7 }] },
  });
});

test('a damaged file is kept aside, and play goes on', async () => {
  const dataDir = scratchFolder();
  writeFileSync(path.join(dataDir, 'lilypad.json'), '{"version": 1, "sett');
  const { phone } = await launch([], { dataDir });
  expect(readdirSync(dataDir)).toContainEqual(expect.stringMatching(/^lilypad\.damaged-/));
  await phone.tap('play');
  await phone.scene('game');
});

test('play goes on when the data folder cannot be created', async () => {
  const { app, phone } = await launch([], { dataDir: path.join(SAMPLE, 'data') });
  await app.menu('theme-dark');
  await wears(phone, 'dark');
});

test('an unknown theme, or a file as the data folder, is bad usage', async () => {
  expect(await runToEnd(scratchFolder(), '--theme', 'drak')).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^lilypad: Unknown theme "drak".*dark.*\n$/),
  });
  expect(await runToEnd(SAMPLE)).toEqual({
    status: 2,
    stderr: expect.stringMatching(/^lilypad: .* is a file\..*\n$/),
  });
});
