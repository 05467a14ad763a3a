import path from 'node:path';
import { describeOnLinux, launchApp } from './support/app';
import { deskOf } from './support/desk';
import { folderWith, guests } from './support/outside';
import { until } from './support/until';

const RUBRIC = 'lines: [{ id: ball, title: The ball bounces, points: 2 }]';
// It stops by itself at 2.4 GB, so that a failure of this test does the computer no harm.
const GREEDY = `<script>const kept = [];
  setInterval(() => kept.length < 24 && kept.push(new Uint8Array(1e8).fill(1)), 20)</script>`;
const FLOODING = `<script>setTimeout(() => { while (true) console.log('tick'.repeat(2500)) }, 100)</script>`;
const CHATTY = `<script>for (let n = 0; n < 3000; n++) console.log('tile', n);
  setTimeout(() => (document.title = 'Chatty'), 600)</script>`;

describeOnLinux('a game that would swamp the computer', () => {
  test('is stopped at the desk, which says why and goes on to the next student', async () => {
    const folder = folderWith({
      'pong.yaml': RUBRIC,
      'class/Sample A/index.html': GREEDY,
      'class/Sample B/index.html': FLOODING,
      'class/Sample C/index.html': CHATTY,
    });
    const [games, rubric] = ['class', 'pong.yaml'].map((name) => path.join(folder, name));
    const app = await launchApp(['--open', games, '--rubric', rubric]);
    const desk = await deskOf(app);
    const phone = desk.page.getByRole('region', { name: 'The game' });
    await phone.getByText('The game was stopped at 1.5 GB of memory').waitFor();
    desk.press('ctrl+j');
    await phone.getByText('The game was stopped for flooding the console').waitFor();
    desk.press('ctrl+j');
    await guests(app, 'Chatty');
    await desk.running();
    expect(await phone.getByText('stopped').count()).toBe(0);
  });

  test('is stopped in a window, with a question that says why', async () => {
    const app = await launchApp([
      '--open',
      folderWith({ 'index.html': '<title>Calm</title><p>Hi' }),
    ]);
    const [game] = await guests(app, 'Calm');
    await app.electron.evaluate(({ dialog }) => {
      dialog.showMessageBox = (...args) => {
        globalThis.asked = args.at(-1).message;
        return new Promise(() => undefined);
      };
    });
    await game.run(`{ ${GREEDY.replace(/<\/?script>/g, '')} }`);
    expect(await until('a question', () => app.electron.evaluate(() => globalThis.asked))).toBe(
      'The game was stopped at 1.5 GB of memory, the limit.',
    );
  });
});
