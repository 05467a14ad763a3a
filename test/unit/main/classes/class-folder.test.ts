import fs from 'node:fs';
import path from 'node:path';
import { renameClass, replaceRubric } from '../../../../main/classes/class-folder';
import { listClasses, summaryOf } from '../../../../main/classes/find-class';
import { openClass } from '../../../../main/classes/marked-class';
import { KeptProposals } from '../../../../main/classes/proposals';
import { zipOf } from '../../../support/zip';
import { folderWith } from '../submissions/scratch';
import {
  afterMarking,
  deciding,
  doing,
  grader,
  handIn,
  RUBRIC,
  states,
  THREE,
  totals,
} from './desk-class';

const BLANK = undefined;
const GRADEBOOK = `Student,ID,SIS User ID,Section,Pong (12)
    Points Possible,,,,5
"Côté, Ann",1001,,One,
"Sample, Bo",1002,,One,
"Sample, Cy",1003,,One,
"Sample, Di",1004,,One,
`;

const write = (file, text) => {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
};
const pageOf = async ({ attempts: [latest] }) => {
  const submission = await latest.open();
  const text = fs.readFileSync(path.join(submission.root, submission.pages[0]), 'utf8');
  submission.dispose();
  return text;
};

describe('a stored class is reused unasked', () => {
  test('for its own download, wherever that lies and whether or not it is zipped', async () => {
    const { certain, download, marked } = await afterMarking();
    download('unpacked', THREE);
    download('part.zip', THREE.slice(1));
    for (const source of ['submissions.zip', 'unpacked', 'part.zip'])
      expect(await certain(source)).toBe(marked.folder);
  });

  test('but not with a second rubric that has the same lines', async () => {
    const { certain, make, open, at, recorderOf } = await afterMarking();
    write(at('style.yaml'), RUBRIC);
    expect(await certain('submissions.zip', 'style.yaml')).toBeUndefined();
    const style = await make('Style', { rubric: 'style.yaml' });
    expect(totals(style)).toEqual([BLANK, BLANK, BLANK]);
    await recorderOf(style).record(deciding(style, 0, { ball: 0, score: 0 }));
    expect([totals(await open('Week 1'))[0], totals(await open('Style'))[0]]).toEqual([5, 0]);
  });

  test('nor for the next week, in which one student hands in the same zip', async () => {
    const { certain, download } = await afterMarking();
    download('submissions.zip', [THREE[0], handIn('Bo', 1002, 'new'), handIn('Cy', 1003, 'new')]);
    expect(await certain()).toBeUndefined();
  });

  test('nor with a student that it does not have, nor when two classes fit', async () => {
    const { certain, download, make } = await afterMarking();
    download('more.zip', [...THREE, handIn('Di', 1004)]);
    expect(await certain('more.zip')).toBeUndefined();
    await make('Again');
    expect(await certain()).toBeUndefined();
  });

  test('and two sections that are opened together hide neither one’s marks', async () => {
    const { certain, download, make, open, recorderOf, marked } = await afterMarking();
    download('other.zip', [handIn('Di', 1004), handIn('Ed', 1005)]);
    const other = await make('Other', { sources: 'other.zip' });
    await recorderOf(other).record(deciding(other, 1, { ball: 1, score: 0 }));
    expect(await certain(['submissions.zip', 'other.zip'])).toBeUndefined();
    expect([await certain(), await certain('other.zip')]).toEqual([marked.folder, other.folder]);
    expect(totals(await open('Other'))).toEqual([BLANK, 2]);
  });
});

describe('adding to a class', () => {
  test('takes a late student’s own file for theirs, and removes nobody', async () => {
    const { open, at } = await afterMarking();
    const late = 'sampleabe_LATE_1000_88000_game.zip';
    write(at(late), zipOf([{ name: 'index.html', data: '<script></script>' }]));
    const marked = await open('Week 1', { sources: late });
    expect(marked.students[0]).toMatchObject({ key: 'canvas:1000', late: true });
    expect(totals(marked)).toEqual([BLANK, 5, BLANK, BLANK]);
    expect(marked.notices).toEqual(['Added 1 student to the class.']);
  });

  test('flags new work, and keeps the old as an attempt with its marks', async () => {
    const { open, download, recorder } = await afterMarking();
    download('again.zip', [handIn('Ann', 1001, 'mended'), ...THREE.slice(1)]);
    const marked = await open('Week 1', { sources: 'again.zip' });
    expect(states(marked)).toEqual(['resubmitted', 'open', 'open']);
    expect(marked.entries.map(({ attempts }) => attempts.length)).toEqual([2, 1, 1]);
    expect(await pageOf(marked.entries[0])).toContain('mended');

    const { key: student, attempts } = marked.students[0];
    await recorder.record(doing({ student, set: { attempt: attempts[1].id } }));
    expect(states(await open())[0]).toBe('marked');
  });

  test('changes nothing for a download that it has had', async () => {
    const { open, download, at } = await afterMarking();
    download('again.zip', [handIn('Ann', 1001, 'mended'), THREE[1]]);
    await open('Week 1', { sources: 'again.zip' });
    const before = fs.readdirSync(at('Week 1/submissions'));
    const marked = await open('Week 1', { sources: 'submissions.zip' });
    expect(await pageOf(marked.entries[0])).toContain('mended');
    expect(fs.readdirSync(at('Week 1/submissions'))).toEqual(before);
  });

  test('is refused with another rubric, or with a path that is not there', async () => {
    const { open, at } = await afterMarking();
    write(at('style.yaml'), RUBRIC.replace('Pong', 'Style'));
    await expect(open('Week 1', { rubric: 'style.yaml' })).rejects.toThrow(
      'another rubric, "Pong"',
    );
    await expect(open('Week 1', { sources: ['a.zip', 'b.zip'] })).rejects.toThrow('does not exist');
    expect(totals(await open())).toEqual([5, BLANK, BLANK]);
  });
});

test('a class is not made among other files, and one that fails leaves nothing', async () => {
  const { make, at } = grader();
  write(at('Notes/mine.txt'), 'mine');
  await expect(make('Notes')).rejects.toThrow('already holds other files');
  await expect(make('New', { sources: ['a.zip', 'b.zip'] })).rejects.toThrow('does not exist');
  expect([fs.readdirSync(at('Notes')), fs.existsSync(at('New'))]).toEqual([['mine.txt'], false]);
});

test('a class inside the folder of students is neither copied nor taken for a student', async () => {
  const { make, at, certain } = grader();
  for (const name of ['Ann', 'Bo'])
    write(at(`games/${name}/index.html`), `<script>//${name}</script>`);
  const marked = await make('games/marks', { sources: 'games' });
  expect(marked.students.map(({ name }) => name)).toEqual(['Ann', 'Bo']);
  expect(await certain('games')).toBe(marked.folder);
});

test('a copy opens whole on another computer, with names, games, scripts and marks', async () => {
  const { make, at, root, recorderOf } = grader();
  write(at('grades.csv'), GRADEBOOK);
  write(at('pong.yaml'), RUBRIC.replace('points: 2', 'points: 2, script: judges/ball.js'));
  write(at('judges/ball.js'), "export { default } from '../shared.js';");
  write(at('shared.js'), 'export default () => undefined;');
  const marked = await make('Week 1', { gradebook: 'grades.csv' });
  await recorderOf(marked).record(deciding(marked, 0, { ball: 1, score: 1 }));
  const copy = path.join(folderWith({}), 'Semaine 1');
  await fs.promises.cp(marked.folder, copy, { recursive: true });
  for (const name of fs.readdirSync(root)) fs.rmSync(at(name), { recursive: true });

  const moved = await openClass(copy);
  expect(moved).toMatchObject({ name: 'Semaine 1', notices: [], editedRubric: undefined });
  expect([moved.students[0].fullName, totals(moved)[0]]).toEqual(['Côté, Ann', 5]);
  expect(await pageOf(moved.entries[1])).toContain('Bo');
  expect(fs.existsSync(path.join(moved.rubric.lines[0].script, '../../shared.js'))).toBe(true);
});

test('a class is renamed with its folder, but not over another', async () => {
  const { marked, known, make } = await afterMarking();
  await make('Week 2');
  await expect(renameClass(marked.folder, 'Week 2')).rejects.toThrow('already a folder');
  const folder = await renameClass(marked.folder, ' Week 1: Tue/Thu ');
  known.remember({ folder });
  expect(listClasses(known).classes.map(summaryOf)).toContainEqual(
    expect.objectContaining({ name: 'Week 1_ Tue-Thu', rubric: 'Pong', marked: 1, students: 3 }),
  );
});

test('editing the rubric’s file changes no total until the grader takes the edit', async () => {
  const { open, at } = await afterMarking();
  write(at('pong.yaml'), RUBRIC.replace('points: 2', 'points: 7'));
  expect(await open()).toMatchObject({ editedRubric: at('pong.yaml') });
  expect(totals(await open())[0]).toBe(5);
  expect(totals(await open('Week 1', { rubric: 'pong.yaml' }))[0]).toBe(10);
});

test('the marks of a line that is taken out come back with it', async () => {
  const { open, at, marked } = await afterMarking();
  write(at('other.yaml'), RUBRIC.replace('id: score', 'id: other'));
  replaceRubric(marked.folder, at('other.yaml'));
  const without = await open();
  expect([totals(without)[0], without.notices]).toEqual([2, [expect.stringContaining('"score"')]]);
  replaceRubric(marked.folder, at('pong.yaml'));
  expect(totals(await open())[0]).toBe(5);
});

test.each([
  ['zero', 'marked', 0],
  ['excused', 'excused', BLANK],
])(
  'a student with no submission is given %s, until their work arrives',
  async (absence, state, total) => {
    const { open, at, download, recorder } = await afterMarking();
    write(at('grades.csv'), GRADEBOOK);
    const { students } = await open('Week 1', { gradebook: 'grades.csv' });
    expect(students[3]).toMatchObject({ name: 'Sample, Di', isAbsent: true });
    expect(states(await open())[3]).toBe('absent');
    await recorder.record(doing({ student: students[3].key, set: { absence } }));
    expect([states(await open())[3], totals(await open())[3]]).toEqual([state, total]);

    download('late.zip', [handIn('Di', 1004)]);
    const marked = await open('Week 1', { sources: 'late.zip' });
    expect([states(marked), totals(marked)[3]]).toEqual([
      ['marked', 'open', 'open', 'open'],
      BLANK,
    ]);
  },
);

test('marks stand when the submissions are deleted from the folder', async () => {
  const { open, at } = await afterMarking();
  const copies = fs.readdirSync(at('Week 1/submissions')).find((name) => !name.endsWith('.json'));
  fs.rmSync(at(`Week 1/submissions/${copies}`), { recursive: true });
  const marked = await open();
  expect(totals(marked)).toEqual([5, BLANK, BLANK]);
  expect(marked.notices).toEqual([expect.stringContaining('does not have the games')]);
  expect((await open('Week 1', { sources: 'submissions.zip' })).entries).toHaveLength(3);
});

test('a newer Lilypad’s class is refused, and keys that this one does not know are kept', async () => {
  const { open, at, marked } = await afterMarking();
  const file = at('Week 1/lilypad-class.json');
  const json = JSON.parse(fs.readFileSync(file, 'utf8'));
  write(file, JSON.stringify({ ...json, later: true }));
  replaceRubric(marked.folder, at('pong.yaml'));
  expect(JSON.parse(fs.readFileSync(file, 'utf8'))).toMatchObject({ version: 1, later: true });
  write(file, JSON.stringify({ ...json, gradebooks: ['../grades.csv'] }));
  await expect(open()).rejects.toThrow('"gradebooks.0" is missing or wrong');
  write(file, JSON.stringify({ ...json, version: 2 }));
  await expect(open()).rejects.toThrow('a newer Lilypad');
});

test('proposals change no decision, hold only for the work that was seen, and outlast their report', async () => {
  const { open, download, marked } = await afterMarking();
  const report = folderWith({ 'rubric/ball.jpg': 'a picture' });
  const lines = ['ball', 'score'].map((id) => ({
    id,
    verdict: 'not-met',
    evidence: ['rubric/ball.jpg'],
  }));
  const kept = new KeptProposals(marked.folder, marked.rubric.fingerprint);
  for (const student of marked.students)
    await kept.keep(student, { folder: report, checked: { lines } });
  fs.rmSync(path.join(report, 'rubric'), { recursive: true });
  const checked = await open();
  expect(totals(checked)).toEqual([5, 0, 0]);
  const { folder } = checked.proposals.get('canvas:1002');
  expect(fs.readFileSync(path.join(folder, 'rubric/ball.jpg'), 'utf8')).toBe('a picture');

  download('again.zip', [THREE[1], handIn('Cy', 1003, 'mended')]);
  expect(totals(await open('Week 1', { sources: 'again.zip' }))).toEqual([5, 0, BLANK]);
});
