import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import answers from '../fixtures/class/answers.json';
import { SAMPLE_CLASS, writeDownload } from '../support/downloads';
import { describeOnLinux, launchApp } from '../window/support/app';
import { deskOf, keepDocumentsIn, killApp, rowsIn } from '../window/support/desk';
import { xdotool } from '../window/support/desktop';
import { folderWith } from '../window/support/outside';
import { until } from '../window/support/until';

const CHECK_PATIENCE_MS = 600_000;

function gradebookWith(marks) {
  const rows = SAMPLE_CLASS.map(
    ({ first, last, id }, index) => `"${last}, ${first}",${id},,One,${marks[index] ?? ''}`,
  );
  return [
    'Student,ID,SIS User ID,Section,Frogger (77)',
    'Points Possible,,,,15.00',
    ...rows,
    '',
  ].join('\r\n');
}

describeOnLinux('the marking desk', () => {
  test(
    'marks a class from its Canvas download to an export by keyboard alone, and is killed halfway',
    async () => {
      const folder = folderWith({ 'grades.csv': gradebookWith([]) });
      const download = writeDownload('canvas', path.join(folder, 'submissions.zip'));
      const flags = [
        '--open',
        download,
        '--rubric',
        'frogger',
        '--gradebook',
        path.join(folder, 'grades.csv'),
      ];
      /** The last two lines are the grader's to judge. */
      const met = Object.values(answers).map(({ lines }) => [...Object.values(lines), true, false]);
      const keysFor = (index) => met[index].map((isMet) => (isMet ? 'y' : 'n'));
      const first = await launchApp([...flags, '--device', 'iphone-16']);
      let desk = await deskOf(first);
      await desk.isAt('Alder, Ann');
      await until(
        'her proposals',
        async () => (await desk.marks())[0] === 'Proposed: Met',
        CHECK_PATIENCE_MS,
      );
      await desk.running();

      desk.press('Return', 'y', 'n', 'Return', ...keysFor(1), 'w');
      desk.type('Loop the music.');
      desk.press('Return', 'Return', ...keysFor(2), 'b');
      desk.type('-2 late');
      desk.press('Return', 'Return');
      await desk.isAt("D'Elm, Dev");
      await desk.saved();
      await killApp(first);

      const second = await launchApp([], { dataDir: first.dataDir });
      await keepDocumentsIn(second, folder);
      await second.phones(1);
      await until('the phone to take the keys', () =>
        second.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getFocusedWindow() !== null),
      );
      xdotool('key', 'ctrl+shift+m');
      desk = await deskOf(second);
      await desk.shows("3 of 6 marked, at D'Elm, Dev");
      desk.press('Return');
      await desk.isAt("D'Elm, Dev");
      desk.press(
        ...keysFor(3),
        'w',
        'Down',
        'Return',
        'Return',
        ...keysFor(4),
        'Return',
        ...keysFor(5),
        'Return',
      );
      await desk.shows('Everyone is marked');
      desk.press('e', 'Return');
      await desk.shows('Exported the marks and 6 feedback pages.');

      const exports = path.join(folder, 'Lilypad Marks');
      const out = path.join(exports, readdirSync(exports)[0]);
      const totals = met.map(
        (lines, index) => lines.filter(Boolean).length - (index === 2 ? 2 : 0),
      );
      const [header, ...rows] = rowsIn(path.join(out, 'marks.csv'));
      expect(header).toEqual([
        'Student',
        'ID',
        ...Object.keys(answers.a.lines),
        'speed-constant',
        'relative-positions',
        'Total',
        'Adjustment',
        'Status',
      ]);
      // Each name has a comma in it.
      expect(rows.map((row) => row.slice(2, -1).map(Number))).toEqual(
        met.map((lines, index) => [
          1001 + index,
          ...lines.map(Number),
          totals[index],
          index === 2 ? -2 : 0,
        ]),
      );
      expect(readFileSync(path.join(out, 'gradebook.csv'), 'utf8')).toBe(gradebookWith(totals));
      const pages = readdirSync(path.join(out, 'feedback')).sort();
      const told = pages.map((page) =>
        readFileSync(path.join(out, 'feedback', page), 'utf8').includes('Loop the music.'),
      );
      expect(told).toEqual([false, true, false, true, false, false]);
    },
    CHECK_PATIENCE_MS + 90_000,
  );
});
