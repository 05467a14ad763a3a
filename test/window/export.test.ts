import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { writeDownload } from '../support/downloads';
import { AS_ROOT, describeOnLinux, ELECTRON, launchApp, ROOT, scratchFolder } from './support/app';
import { deskOf, keepDocumentsIn } from './support/desk';
import { folderWith } from './support/outside';

const RUBRIC = 'name: Pong\nlines: [{ id: ball, title: The ball bounces, points: 15 }]';
const GRADEBOOK = [
  'Student,ID,SIS User ID,Section,Pong Proposal (11),Pong Game (12)',
  '    Points Possible,,,,10.00,100.00',
  '"Sample, Ann",1001,a,One,7.00,',
  '"Sample, Bo",1002,b,One,8.00,',
  '"Sample, Cy",1003,c,One,9.00,',
].join('\n');

/** Cy is absent, and no column has the rubric's name. */
function classFlags() {
  const folder = folderWith({ 'pong.yaml': RUBRIC, 'grades.csv': GRADEBOOK });
  const at = (name) => path.join(folder, name);
  const handIns = ['Ann', 'Bo'].map((first, index) => ({
    ...{ first, last: 'Sample', id: 1001 + index },
    files: { 'index.html': `<h1>${first}</h1><script></script>` },
  }));
  const download = writeDownload('canvas', at('submissions.zip'), handIns);
  return ['--open', download, '--rubric', at('pong.yaml'), '--gradebook', at('grades.csv')];
}

describeOnLinux('exporting', () => {
  test('the sheet asks for the column, shows the scaled marks, and then says where to click', async () => {
    const app = await launchApp(classFlags());
    const documents = scratchFolder();
    await keepDocumentsIn(app, documents);
    const desk = await deskOf(app);
    await desk.isAt('Sample, Ann');
    desk.press('1', '3', 'period', '5', 'Return', 'j', 'y');
    await desk.shows(/^2 of \d marked/);
    await desk.saved();
    desk.press('e');
    await desk.shows('until you choose the column');

    const sheet = desk.page.getByRole('dialog');
    await sheet.getByLabel('Column').selectOption('Pong Game (12)');
    await sheet.getByRole('row', { name: 'Sample, Ann 13.5 / 15 → 90 / 100' }).waitFor();
    await sheet.getByRole('button', { name: 'Export', exact: true }).click();
    await desk.shows('In Canvas, open Grades');

    const marks = path.join(documents, 'Lilypad Marks');
    const out = path.join(marks, readdirSync(marks)[0]);
    expect(
      readFileSync(path.join(out, 'gradebook.csv'), 'utf8').trim().split(/\r?\n/).slice(2),
    ).toEqual(['"Sample, Ann",1001,a,One,90', '"Sample, Bo",1002,b,One,100']);
    expect(existsSync(path.join(out, 'feedback.zip'))).toBe(true);
  });

  test.each([[['--export']], [['--check', '--out']]])(
    '%j with no sure column lists the columns, and writes nothing',
    (command) => {
      const out = path.join(scratchFolder(), 'marks');
      const flags = [...AS_ROOT, '--data-dir', scratchFolder(), ...classFlags(), ...command, out];
      const { status, stderr } = spawnSync(ELECTRON, [ROOT, ...flags], { encoding: 'utf8' });
      expect(stderr).toMatch(/"Pong Proposal \(11\)", "Pong Game \(12\)".*--column/);
      expect(status).toBe(2);
      expect(existsSync(out)).toBe(false);
    },
  );
});
