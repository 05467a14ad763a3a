import { describeOnLinux, launch } from './support/app';
import { focus, xdotool } from './support/desktop';
import { cars, startRound } from './support/frogger';
import { centre, find } from './support/phone';
import { IPHONES, switchTo } from './support/screens';
import { until } from './support/until';

describeOnLinux('with a real mouse and keyboard', () => {
  test('clicks are touches, even through the island; shortcuts work and zoom keys do not', async () => {
    const { app, phone } = await launch(['--device', 'iPhone 15 Pro']);
    await focus(phone);
    await phone.page.evaluate(() => {
      window.touches = [];
      addEventListener('touchstart', ({ touches: [{ clientX, clientY }], target }) => {
        window.touches.push([Math.round(clientX), Math.round(clientY), target.localName]);
      });
    });
    const { content } = await phone.frame();
    xdotool('mousemove', content.x + 196, content.y + 30, 'click', 1);
    await until('a touch', () => phone.page.evaluate(() => window.touches.length));
    expect(await phone.page.evaluate(() => window.touches)).toEqual([[196, 30, 'main']]);

    xdotool('key', 'ctrl+plus', 'ctrl+equal', 'ctrl+3');
    await until('the fast speed', () => app.isTicked('speed-fast'));
    expect(await phone.screen()).toMatchObject({ width: 393, height: 852, scale: 3 });
    xdotool('key', 'ctrl+minus', 'ctrl+bracketright');
    await until('the next phone', async () => (await phone.screen()).width === 430);
    xdotool('key', 'ctrl+bracketleft');
    await until('the previous phone', async () => (await phone.screen()).width === 393);
    expect((await phone.frame()).title).toBe('iPhone 16 · 393×852 · 100%');
  });
});

test('switching keeps the game and its positions, and another phone plays its own', async () => {
  const { app, phone } = await launch(['--device', 'SE', '--speed', '600']);
  await startRound(phone);
  await phone.tap('left');
  const before = await phone.until('a hop', (now) => centre(find(now, 'frog')).x < 134.5);
  const after = await switchTo(app, phone, IPHONES[0]);
  const share = (inspection, id) =>
    centre(find(inspection, id)).x / find(inspection, 'lane-0').width;
  for (const { id } of [find(before, 'frog'), ...cars(before).slice(1)]) {
    expect(share(after, id)).toBeCloseTo(share(before, id), 1);
  }

  await app.menu('new-phone');
  const [, second] = await app.phones(2);
  await second.scene('menu');
  expect((await phone.inspect()).scene).toBe('game');

  await app.menu('speed-fast');
  await phone.until('faster cars', (now) => !find(now, cars(after).at(-1).id));
});

test('a phone refits when its display changes', async () => {
  const { app, phone } = await launch(['--device', '17 pro max']);
  // The test desktop has one display, so the system's answer about it is what changes.
  await app.electron.evaluate(({ screen, BrowserWindow }) => {
    const display = screen.getPrimaryDisplay();
    screen.getDisplayMatching = () => ({
      ...display,
      workArea: { ...display.workArea, height: 600 },
    });
    for (const window of BrowserWindow.getAllWindows()) window.emit('move');
    for (const window of BrowserWindow.getAllWindows()) window.emit('moved');
  });
  await until('a smaller window', async () => (await phone.frame()).content.height < 600);
  expect((await phone.frame()).title).toMatch(/440×956 · 5\d%/);
  expect(await phone.screen()).toMatchObject({ width: 440, height: 956 });
});
