import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { writeDownload } from '../support/downloads';
import { AS_ROOT, describeOnLinux, ELECTRON, launchApp, ROOT, scratchFolder } from './support/app';
import { deskOf, killApp } from './support/desk';
import { folderWith } from './support/outside';

const rubric = (name) =>
  `name: ${name}\nlines: [{ id: 1, title: First, points: 15 }, { id: 2, title: Second, points: 25 }]`;
const GRADEBOOK = `Student,ID,SIS User ID,Section,Pong (12)
    Points Possible,,,,100
"Côté, Ann",1001,,One,
"Sample, Bo",1002,,One,
"Sample, Cy",1003,,One,
"Sample, Di",1004,,One,
`;

const handIn = (first, id) => ({
  ...{ first, last: first === 'Ann' ? 'Côté' : 'Sample', id },
  files: { 'index.html': `<h1>${first}</h1><script></script>` },
});

function computer() {
  const files = { 'pong.yaml': rubric('Pong'), 'style.yaml': rubric('Style') };
  const folder = folderWith({ ...files, 'grades.csv': GRADEBOOK });
  const at = (name) => path.join(folder, name);
  writeDownload('canvas', at('submissions.zip'), [handIn('Ann', 1001), handIn('Bo', 1002)]);
  writeDownload('canvas', at('late.zip'), [handIn('Cy', 1003)]);
  const dataDir = at('data');
  const run = (...flags) =>
    spawnSync(ELECTRON, [ROOT, ...AS_ROOT, '--data-dir', dataDir, ...flags], { encoding: 'utf8' });
  const opening = (download, yaml = 'pong.yaml') => ['--open', at(download), '--rubric', at(yaml)];
  return { folder, at, dataDir, run, opening };
}

const rowsOf = (file) => fs.readFileSync(file, 'utf8').trim().split(/\r?\n/);

describeOnLinux('a class', () => {
  test('is marked through a late student, a second rubric, a regrade and a move', async () => {
    const { folder, at, dataDir, run, opening } = computer();
    let app = await launchApp([...opening('submissions.zip'), '--gradebook', at('grades.csv')], {
      dataDir,
    });
    let desk = await deskOf(app);
    const button = (name) => desk.page.getByRole('button', { name, exact: true });
    await desk.isAt('Côté, Ann');
    desk.press('y', 'y', 'j', 'y', 'n');
    await desk.shows('2 of 2 marked');
    await desk.page.getByRole('option', { name: 'Sample, Di' }).click();
    await button('Give zero').click();
    await button('Pong - submissions').click();
    await desk.page.getByLabel('The class’s name').fill('Week 1');
    await button('Rename').click();
    await button('Week 1 Pong').waitFor();

    // A second launch hands its flags to the desk.
    run(...opening('late.zip'));
    await desk.shows('New class, or add to one?');
    await button('Add to Week 1').click();
    await desk.shows('2 of 3 marked');
    await desk.page.getByRole('option', { name: 'Sample, Cy' }).click();
    desk.press('n', 'y');
    await desk.shows('3 of 3 marked');

    run(...opening('submissions.zip', 'style.yaml'));
    await button('Make a new class').click();
    await desk.shows('0 of 2 marked');
    desk.press('n', 'n');
    await desk.shows('1 of 2 marked');
    await button('All classes').click();
    await desk.page.getByRole('button', { name: 'Week 1' }).click();
    await desk.isAt('Sample, Cy');
    desk.press('k', 'Down', '2', '0', 'Return', 'k', 'n');
    await desk.isAt('Côté, Ann');
    await desk.page.getByLabel('Total').getByText('25', { exact: true }).waitFor();
    await desk.saved();
    await killApp(app);

    app = await launchApp(opening('submissions.zip'), { dataDir });
    desk = await deskOf(app);
    await desk.isAt('Côté, Ann');
    desk.press('u');
    await desk.shows('Undone: a mark');
    await app.close();

    const moved = path.join(scratchFolder(), 'Week 1');
    await fs.promises.cp(at('data/classes/Week 1'), moved, { recursive: true });
    for (const name of fs.readdirSync(folder)) fs.rmSync(at(name), { recursive: true });
    app = await launchApp(['--class', moved]);
    desk = await deskOf(app);
    await desk.shows('3 of 3 marked');
    desk.press('j', 'shift+h');
    await desk.shows('Partly met, 20 / 25');
    await desk.shows('Not met, 0 / 25');
    const out = scratchFolder();
    expect(run('--class', moved, '--export', out).status).toBe(0);
    expect(rowsOf(path.join(out, 'gradebook.csv')).slice(2)).toEqual([
      '"Côté, Ann",1001,,One,100',
      '"Sample, Bo",1002,,One,87.5',
      '"Sample, Cy",1003,,One,62.5',
      '"Sample, Di",1004,,One,0',
    ]);
  });

  test('is made and added to by --class, and is never guessed at without it', () => {
    const { at, run, opening } = computer();
    const students = () =>
      rowsOf(at('out/marks.csv'))
        .slice(1)
        .map((row) => row.split(',')[1]);
    const exporting = ['--export', at('out')];
    expect(run('--class', at('Week 1'), ...exporting).stderr).toContain('There is no class in');
    expect(run('--class', at('Week 1'), ...opening('submissions.zip'), ...exporting).status).toBe(
      0,
    );

    for (const doubtful of [opening('late.zip'), opening('submissions.zip', 'style.yaml')])
      expect(run(...doubtful, ...exporting)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`It might be "${at('Week 1')}"`),
      });
    const checked = run(...opening('late.zip'), '--check', '--device', 'SE', '--out', at('report'));
    expect(checked.stderr).toContain("without anyone's decisions");

    expect(run('--class', at('Week 1'), '--open', at('late.zip'), ...exporting).status).toBe(0);
    expect(run(...opening('late.zip'), ...exporting).status).toBe(0);
    expect(students()).toEqual(['1001', '1002', '1003']);
  });
});
