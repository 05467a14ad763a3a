import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { describeOnLinux, launch, scratchFolder } from '../window/support/app';
import { QUIET_STREET, startRound } from '../window/support/frogger';
import { isSilent } from '../window/support/listening';
import { find } from '../window/support/phone';
import { record } from '../window/support/recorder';
import { sleep, until } from '../window/support/until';
import { processOf, says } from './support/mortal';
import { sized } from './support/plan';

const FROZEN_MS = sized(10_000, 500);

/** A second way in to the tests' private sound server. To its clients, closing it is the server going. */
function soundSocket() {
  if (!process.env.LILYPAD_DESKTOPS) throw new Error('Run this with: npm run soak');
  const socket = path.join(scratchFolder(), 'sound');
  const pactl = (...args) => execFileSync('pactl', args, { encoding: 'utf8' }).trim();
  let id;
  return {
    env: { PULSE_SERVER: `unix:${socket}` },
    open() {
      id = pactl(
        'load-module',
        'module-native-protocol-unix',
        `socket=${socket}`,
        'auth-anonymous=1',
      );
    },
    close: () => pactl('unload-module', id),
  };
}

async function freeze(pid) {
  process.kill(pid, 'SIGSTOP');
  await sleep(FROZEN_MS);
  process.kill(pid, 'SIGCONT');
}

describeOnLinux('a fault under the game', () => {
  test('a still scene is drawn again when its WebGL context comes back', async () => {
    const { app, phone } = await launch(['--renderer', 'webgl', '--device', '4s']);
    const corner = async () => String((await phone.picture()).at({ x: 8, y: 400 }));
    await until('the menu to be still', async () => (await phone.png()).equals(await phone.png()));
    const before = await phone.png();
    const colour = await corner();

    await phone.page.evaluate(() => {
      const context = document.querySelector('.picture canvas').getContext('webgl');
      window.loser = context.getExtension('WEBGL_lose_context');
      window.loser.loseContext();
    });
    await until('the picture to go', async () => (await corner()) !== colour);
    await phone.page.evaluate(() => window.loser.restoreContext());
    await until('the same picture', async () => (await phone.png()).equals(before));

    // This loses the canvases that hold the art, too.
    await phone.page.evaluate(() => {
      addEventListener('webglcontextrestored', () => (window.restored = true), { capture: true });
    });
    await app.electron.evaluate(({ app }) => {
      process.kill(app.getAppMetrics().find(({ type }) => type === 'GPU').pid, 'SIGKILL');
    });
    await until('a new context', () => phone.page.evaluate(() => window.restored));
    await until('the same picture again', async () => (await phone.png()).equals(before));
  });

  test('a round goes on after its processes were frozen, and after the sound server has gone', async () => {
    const sound = soundSocket();
    sound.open();
    const recorder = await record();
    const { app, phone } = await launch([...QUIET_STREET, '--speed', '600'], { env: sound.env });
    const hop = async (direction) => {
      const { x } = await phone.element('frog');
      await phone.tap(direction);
      await phone.until('a hop', (now) => find(now, 'frog').x !== x);
    };
    const music = (when) => recorder.until(`music ${when}`, (samples) => !isSilent(samples));
    await phone.tap('play-music');
    await startRound(phone);
    await music('at first');

    await freeze(await processOf(phone));
    await hop('left');
    await freeze(await app.electron.evaluate(() => process.pid));
    await hop('right');
    await music('after the freezes');

    await app.electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = () => new Promise((answer) => (globalThis.answer = answer));
    });
    sound.close();
    await until('silence', async () => isSilent(await recorder.next(0.25)));
    await hop('left');
    await says(app, 'The sound device or server has gone away.');
    sound.open();
    await app.electron.evaluate(() => globalThis.answer({ response: 0 }));
    await music('once the server is back');
  });
});
