import { readdirSync } from 'node:fs';
import path from 'node:path';
import { readLogs } from '../../main/classes/decision-log';
import { launchApp, scratchFolder } from '../window/support/app';
import { killApp } from '../window/support/desk';
import { folderWith } from '../window/support/outside';
import { sleep } from '../window/support/until';
import { Dice } from './support/dice';
import { note, sized } from './support/plan';

const KILLS = Number(process.env.LILYPAD_KILLS ?? sized(200, 2));
const STUDENTS = 3;
const OUT_OF = 10_000;
const LONGEST_LIFE_MS = 300;

/**
 * In the page: gives ever higher marks to the students in turn, as fast as they are saved, and
 * logs each one that the desk has called saved.
 */
async function markForEver([from, students]) {
  const press = (key) =>
    document.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true }),
    );
  for (let mark = from; ; mark++) {
    document.querySelectorAll('[role=option]')[mark % students].click();
    press('0');
    document.activeElement.value = mark;
    document.activeElement.dispatchEvent(new Event('input'));
    press('Enter');
    while (document.querySelector('.saved').textContent !== 'Saved')
      await new Promise((later) => setTimeout(later));
    console.log(mark);
  }
}

test(`after each of ${KILLS} kills of the app while marks are saved, the desk has every mark that it called saved`, async () => {
  const dice = new Dice();
  const games = Array.from({ length: STUDENTS }, (_, index) => [
    `class/Sample ${index}/index.html`,
    `<script>// ${index}</script>`,
  ]);
  const rubric = `lines: [{ id: mark, title: Mark, points: ${OUT_OF} }]`;
  const folder = folderWith({ 'rubric.yaml': rubric, ...Object.fromEntries(games) });
  const flags = [
    '--open',
    path.join(folder, 'class'),
    '--rubric',
    path.join(folder, 'rubric.yaml'),
  ];
  const dataDir = scratchFolder();
  let saved = 0;
  for (let kill = 0; ; kill++) {
    const app = await launchApp(flags, { dataDir });
    const [page] = await app.pages(/desk\.html$/, 1);
    await page
      .getByRole('option')
      .nth(STUDENTS - 1)
      .waitFor();
    const marks = (await page.locator('[role=option] .total').allTextContents()).map(
      (text) => Number(text) || 0,
    );
    const highest = Math.max(...marks);
    // The kill may fall between a save and the news of it.
    expect(highest).toBeGreaterThanOrEqual(saved);
    const latestFor = (index) => Math.max(0, highest - ((highest - index + STUDENTS) % STUDENTS));
    expect(marks).toEqual(marks.map((_, index) => latestFor(index)));
    if (kill === KILLS) break;

    page.on('console', (message) => (saved = Number(message.text()) || saved));
    const begun = page.waitForEvent('console', (message) => Number(message.text()) > 0);
    page.evaluate(markForEver, [highest + 1, STUDENTS]).catch(() => undefined);
    await begun;
    await sleep(dice.below(LONGEST_LIFE_MS));
    await killApp(app);

    const [name, ...others] = readdirSync(path.join(dataDir, 'classes'));
    const { entries, damage } = readLogs(path.join(dataDir, 'classes', name));
    expect([others, damage]).toEqual([[], []]);
    expect(entries.length).toBeGreaterThanOrEqual(saved);
  }
  note(`${KILLS} kills; ${saved} marks saved`);
});
