import { launchApp } from '../window/support/app';
import { until } from '../window/support/until';
import { Dice } from './support/dice';
import { menuCommands, perform, randomAction } from './support/monkey';
import { FULL, note, SEED, sized } from './support/plan';
import { spyOnSound } from './support/sound-spy';

const ACTIONS = sized(20_000, 200);
const BURST = 20;
const CHECK_EVERY = sized(1000, ACTIONS);
const ENDING_BY_THEMSELVES = ['launch', 'win', 'lose'];

/** Left alone, the game comes to rest; and then it still obeys the menu and a tap. */
async function expectNotStuck(app, phone) {
  await phone.until(
    'a scene to rest on',
    ({ scene, settled }) => settled && !ENDING_BY_THEMSELVES.includes(scene),
  );
  await app.menu('edit-theme');
  await phone.scene('theme-editor');
  await until('the editor to close', async () => {
    if ((await phone.inspect()).scene !== 'theme-editor') return true;
    await phone.tap('close');
    await phone.frames();
  });
}

test(`${ACTIONS} random taps, keys and menu commands bring no error, stuck scene, late sound or doubled music`, async () => {
  const app = await launchApp(['--seed', `${SEED}`], { panel: FULL });
  const [phone] = await app.phones(1);
  const tally = {};
  const count = (name) => (tally[name] = (tally[name] ?? 0) + 1);
  phone.page.on('console', (message) => {
    if (message.type() === 'error') app.errors.push(message.text());
    if (message.type() === 'debug') count(message.text());
  });
  await phone.page.addInitScript(spyOnSound);
  await phone.scene('menu');
  await phone.page.evaluate(spyOnSound);
  const windowId = await phone.window.evaluate(({ id }) => id);
  const commands = await menuCommands(app);
  const dice = new Dice();
  const scenes = new Set();

  for (let done = BURST; done <= ACTIONS; done += BURST) {
    const { game, scene, elements } = await phone.until('the game', () => true);
    const actions = Array.from({ length: BURST }, () => randomAction(dice, { commands, elements }));
    await app.electron.evaluate(perform, { windowId, actions });
    for (const { kind } of actions) count(kind);
    scenes.add(`${game}/${scene}`);
    expect(app.errors).toEqual([]);
    if (done % CHECK_EVERY === 0) await expectNotStuck(app, phone);
  }

  note(`${JSON.stringify(tally)} in ${[...scenes].sort().join(', ')}`);
  expect(scenes.size).toBeGreaterThan(1);
  expect(app.stderr).not.toMatch(/lilypad:|Warning|Error/);
});
