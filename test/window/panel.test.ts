import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describeOnLinux, launch, launchApp, scratchFolder } from './support/app';
import { cars, QUIET_STREET, startRound } from './support/frogger';
import { launchWithPanel, panelOf, SMALL_DISPLAY } from './support/panel';
import { find } from './support/phone';
import { record } from './support/recorder';
import { isSilent } from './support/listening';
import { until } from './support/until';

const STEPS = 5;
const STEP_SECONDS = 0.016;

const boundsOf = ({ window }) => window.evaluate((window) => window.getContentBounds());
const titled = (phone, title) => until(title, async () => title.test((await phone.frame()).title));

function besidePhones(panel, phones) {
  return until('the panel to be whole on the display, beside the phones', async () => {
    const { x, y, width, height } = await boundsOf(panel);
    const others = await Promise.all(phones.map(boundsOf));
    const clear = others.every((other) => other.x + other.width <= x || other.x >= x + width);
    return clear && x >= 0 && x + width <= 1366 && y >= 0 && y + height <= 768;
  });
}

describeOnLinux('on a 1366x768 display', () => {
  test('the panel chooses phones and scales, and never covers them', async () => {
    const { app, phone, panel } = await launchWithPanel(['--device', '17 pro max'], SMALL_DISPLAY);
    await besidePhones(panel, [phone]);
    expect(await phone.window.evaluate((window) => window.isFocused())).toBe(true);
    expect(await panel.radio('100%').isDisabled()).toBe(true);
    await expect(
      phone.page.evaluate(() => window.lilypadBridge.ask('panel:restart', null)),
    ).rejects.toThrow('may not make that request');
    await expect(
      panel.page.evaluate(() => window.lilypadBridge.ask('panel:adjust', { volume: 2 })),
    ).rejects.toThrow('malformed');

    await panel.radio('iPhone SE').click();
    await titled(phone, /iPhone SE.*100%/);
    await panel.page.keyboard.press('ArrowDown');
    await titled(phone, /iPhone 8 Plus/);
    await besidePhones(panel, [phone]);
    await panel.radio('50%').click();
    await titled(phone, /50%/);
    await panel.radio('Fit').click();

    await panel.enter('Custom size', '900x400');
    await panel.shows('The size "900x400" is landscape');
    await panel.enter('Custom size', '400 x 900');
    await titled(phone, /Custom · 400×900/);
    await panel.page.getByText('is landscape').waitFor({ state: 'hidden' });

    await panel.page.getByLabel('Tick iPhone 16', { exact: true }).uncheck();
    await panel.button('Show 2 Ticked').click();
    const wall = await app.phones(2);
    await titled(wall[0], /iPhone 4s/);
    await titled(wall[1], /iPhone 17 Pro Max/);
    await besidePhones(panel, wall);

    await panel.window.evaluate((window) => window.close());
    await app.pages(/panel\.html$/, 0);
    await app.menu('panel');
    await besidePhones(await panelOf(app), wall);
  });
});

test('the panel sets the traffic, clock, overlays, theme, seed and game', async () => {
  const { app, phone, panel } = await launchWithPanel(['--seed', '7', ...QUIET_STREET]);
  await startRound(phone);
  await panel.page.getByRole('tab', { name: 'Devices' }).press('ArrowRight');
  await panel.enter('Interval', '0,5');
  await phone.until('more cars', (now) => cars(now).length > 4);

  await panel.button('Pause').click();
  await panel.button('Resume').waitFor();
  /** Judges the speed by how far a car goes in some steps, to within the pixel it is drawn at. */
  const expectCrossing = async (seconds) => {
    await phone.frames();
    const before = await phone.inspect();
    const car = cars(before).find(({ x }) => x > 20 && x < 340);
    let { x } = car;
    for (let step = 0; step < STEPS; step++) {
      await panel.button('Step one frame').click();
      ({ x } = find(await phone.until('a step', (now) => find(now, car.id).x !== x), car.id));
    }
    const expected = (find(before, 'lane-0').width * STEPS * STEP_SECONDS) / seconds;
    expect(Math.abs(Math.abs(x - car.x) - expected)).toBeLessThan(1.5);
  };
  await panel.radio('Fast').click();
  await until('the field', async () => (await panel.field('Crossing').inputValue()) === '2.5');
  await expectCrossing(2.5);
  await panel.enter('Crossing', 'soon');
  await panel.shows('The speed "soon" is not a number');
  await panel.enter('Crossing', '4 s');
  await until('the field', async () => (await panel.field('Crossing').inputValue()) === '4');
  await expectCrossing(4);

  await panel.field('Seed').fill('12');
  await app.menu('iphone-se');
  await panel.page.getByRole('heading', { name: 'iPhone SE' }).waitFor();
  await panel.page.keyboard.type('3');
  expect(await panel.field('Seed').inputValue()).toBe('123');
  await panel.page.keyboard.press('Enter');
  await phone.scene('menu');
  const setup = () => phone.page.evaluate(() => window.lilypadBridge.ask('game:hello', null));
  expect(await setup()).toMatchObject({ seed: 123, paused: false });
  await panel.toggle('Keep seed').click();
  await panel.button('Restart').click();
  await until('a new seed', async () => (await panel.field('Seed').inputValue()) !== '123');

  await panel.popUp('Theme').selectOption('Dark');
  await panel.popUp('Game').selectOption('memory');
  await phone.until('Memory in the dark', (now) => now.game === 'memory' && now.theme === 'dark');

  await panel.tab('Inspect');
  const overlays = { 'Safe area': 'safeArea', 'Tap targets': 'targets', 'Hit boxes': 'hitBoxes' };
  for (const [label, name] of Object.entries(overlays)) {
    expect(await app.isTicked(`overlay-${name}`)).toBe(false);
    await panel.toggle(label).press('Space');
    await until(label, () => app.isTicked(`overlay-${name}`));
  }
  await phone.page.locator('lilypad-shell .inset').first().waitFor({ state: 'attached' });
});

describeOnLinux('the sound monitor', () => {
  test('hears one effect, and music when muted, restarted or moved, then stops listening', async () => {
    const app = await launchApp(['--device', '4s,5s', ...QUIET_STREET], { panel: true });
    const [leader, follower] = await app.phones(2);
    const panel = await panelOf(app);
    const meter = panel.page.getByRole('meter');
    await meter.evaluate((bar) => {
      const note = () => (window.loudest = Math.max(window.loudest, Number(bar.ariaValueNow)));
      new MutationObserver(note).observe(bar, { attributes: true });
    });
    const moves = async (cause = () => undefined) => {
      await panel.page.evaluate(() => (window.loudest = -Infinity));
      await cause();
      await until('the meter to move', () => panel.page.evaluate(() => window.loudest > -40));
    };
    const listening = (state) =>
      meter.and(panel.page.locator(`[data-listening=${state}]`)).waitFor();

    await follower.scene('menu');
    await startRound(follower);
    await listening(true);
    await panel.shows('Silent');
    await moves(() => follower.tap('left'));
    await panel.shows(/^hop\d\d:\d\d:\d\d\.\d\d$/);

    await panel.button('Restart').click();
    await follower.scene('menu');
    const speakers = await record();
    await moves(() => follower.tap('play-music'));
    await panel.shows('Music on');
    await speakers.until('music', (samples) => !isSilent(samples));
    await panel.button('Mute').click();
    await until('quiet speakers', async () => isSilent(await speakers.next(0.5)));
    await moves();

    await leader.window.evaluate((window) => window.close());
    await follower.until('the music to move', ({ musicPlaying }) => musicPlaying);
    await panel.page.getByRole('slider').press('Home');
    await panel.shows('Silent');
    await moves(() => panel.page.getByRole('slider').press('End'));
    await panel.button('Unmute').click();
    await speakers.until('music again', (samples) => !isSilent(samples));
    await follower.tap('stop-music');
    await panel.shows('Music off');
    await listening(false);
  });
});

describeOnLinux('evidence', () => {
  test('a panel opened from the menu saves a screenshot, opens the sheet and cancels a check', async () => {
    const home = scratchFolder();
    writeFileSync(path.join(home, 'user-dirs.dirs'), `XDG_DOCUMENTS_DIR="${home}"\n`);
    const { app } = await launch(['--device', '4s'], { env: { XDG_CONFIG_HOME: home } });
    expect(app.electron.windows()).toHaveLength(1);
    await app.menu('panel');
    const panel = await panelOf(app);
    await panel.tab('Inspect');

    const filePath = path.join(home, 'phone.png');
    await app.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath });
    }, filePath);
    await panel.button('Save Screenshot…').click();
    await panel.shows(`Saved as ${filePath}`);
    expect(readdirSync(home)).toContain('phone.png');

    await panel.button('Run Check').click();
    await until('progress', () =>
      panel.page.getByRole('progressbar').evaluate((bar) => bar.value > 0),
    );
    await panel.button('Cancel').click();
    await panel.shows('Cancelled');
    expect(await panel.button('Open Report').isDisabled()).toBe(true);

    await panel.button('This Screen on All Sizes').click();
    await app.pages(/sheet\.html$/, 1);
  });
});
