import fs from 'node:fs';
import path from 'node:path';
import { standingsOf } from '../../../../main/classes/marked-class';
import { KeptProposals } from '../../../../main/classes/proposals';
import { recentClasses } from '../../../../main/classes/shelf';
import { deciding, fileOf, grader, handIn, RUBRIC, THREE } from './desk-class';

const totals = (marked) => standingsOf(marked).map(({ total }) => total);
const states = (marked) => standingsOf(marked).map(({ state }) => state);

/** Ann has full marks, and the file has not been closed. */
async function afterMarking() {
  const desk = grader();
  const marked = await desk.open();
  const file = fileOf(marked);
  await file.change(deciding(marked, 0, { ball: 1, score: 1 }));
  return { ...desk, marked, file, saved: path.join(marked.folder, 'marks.json') };
}

afterEach(() => jest.restoreAllMocks());

test('a class that is only read leaves nothing in the data folder', async () => {
  const { open, at } = grader();
  expect(states(await open())).toEqual(['open', 'open', 'open']);
  expect(fs.existsSync(at('data'))).toBe(false);
});

test('the class is offered again, at the same student', async () => {
  const { file, marked, at } = await afterMarking();
  await file.change({
    place: { key: marked.students[1].key, line: 'ball', across: false, hidesNames: false },
  });
  expect(recentClasses(at('data'), 5)).toMatchObject([
    { name: 'submissions', rubric: 'Pong', marked: 1, students: 3, at: 'samplebo' },
  ]);
});

describe('the marks come back', () => {
  test.each(['elsewhere/submissions (1).zip', 'unpacked'])(
    'for the download as %s',
    async (source) => {
      const { open, download } = await afterMarking();
      download(source, [handIn('Abe', 1000), ...THREE]);
      const marked = await open({ source });
      expect(totals(marked)).toEqual([undefined, 5, undefined, undefined]);
      expect(states(marked)[1]).toBe('marked');
    },
  );

  test('for a rubric that is moved, renamed and given other points', async () => {
    const { open, at } = await afterMarking();
    fs.writeFileSync(
      at('new.yaml'),
      RUBRIC.replace('Pong', 'Tennis').replace('points: 2', 'points: 7'),
    );
    expect(totals(await open({ rubric: 'new.yaml' }))[0]).toBe(10);
  });

  test('for a line that was taken out of the rubric and put back', async () => {
    const { open, at } = await afterMarking();
    fs.writeFileSync(at('pong.yaml'), RUBRIC.replace('id: score', 'id: other'));
    const without = await open();
    expect(totals(without)[0]).toBe(2);
    expect(without.notices).toEqual([expect.stringContaining('"score"')]);
    fileOf(without).close();
    fs.writeFileSync(at('pong.yaml'), RUBRIC);
    expect(totals(await open())[0]).toBe(5);
  });

  test('for a student who was missing from one download', async () => {
    const { open, download } = await afterMarking();
    download('part.zip', THREE.slice(1));
    fileOf(await open({ source: 'part.zip' })).close();
    expect(totals(await open())[0]).toBe(5);
  });

  test('flagged, for a student who has handed in again', async () => {
    const { open, download } = await afterMarking();
    download('submissions.zip', [handIn('Ann', 1001, 'mended'), ...THREE.slice(1)]);
    const marked = await open();
    expect(states(marked)[0]).toBe('resubmitted');
    expect(totals(marked)[0]).toBe(5);
  });

  test('from the backup if the file is damaged, which is kept', async () => {
    const { open, file, saved, marked } = await afterMarking();
    file.close();
    fs.writeFileSync(saved, '{ "version": 1,');
    const again = await open();
    expect(totals(again)[0]).toBe(5);
    expect(again.notices).toEqual([expect.stringContaining('backup')]);
    fileOf(again).close();
    const aside = fs.readdirSync(marked.folder).find((name) => name.includes('damaged'));
    expect(fs.readFileSync(path.join(marked.folder, aside), 'utf8')).toBe('{ "version": 1,');
  });
});

describe('the marks are not taken for those of', () => {
  test('the same students’ next assignment, at the same path', async () => {
    const { open, download } = await afterMarking();
    download(
      'submissions.zip',
      THREE.map(({ first, id }) => handIn(first, id, `${first} again`)),
    );
    const marked = await open();
    expect(totals(marked)).toEqual([undefined, undefined, undefined]);
    expect(marked.notices).toEqual([expect.stringContaining('a new class')]);
  });

  test('another rubric', async () => {
    const { open, at } = await afterMarking();
    fs.writeFileSync(
      at('style.yaml'),
      'name: Style\nlines: [{ id: ball, title: Tidy, points: 1 }]',
    );
    expect(totals(await open({ rubric: 'style.yaml' }))[0]).toBeUndefined();
  });
});

test('a full disk loses nothing: the old file stays whole, and the next save has everything', async () => {
  const { open, file, marked } = await afterMarking();
  const write = fs.writeFileSync;
  const full = jest.spyOn(fs, 'writeFileSync').mockImplementation((target, text) => {
    write(target, String(text).slice(0, 20));
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  await file.change(deciding(marked, 1, { ball: 0.5 }));
  expect(file.unsaved).toBe('the disk is full');
  expect(totals(await open())).toEqual([5, undefined, undefined]);

  full.mockRestore();
  expect(file.save()).toBe(true);
  expect(totals(await open())).toEqual([5, 1, undefined]);
});

test('a newer Lilypad’s file is refused, and keys that this one does not know are kept', async () => {
  const { open, saved } = await afterMarking();
  const json = JSON.parse(fs.readFileSync(saved, 'utf8'));
  fs.writeFileSync(saved, JSON.stringify({ ...json, later: true }));
  fileOf(await open()).close();
  expect(JSON.parse(fs.readFileSync(saved, 'utf8'))).toMatchObject({ version: 1, later: true });

  fs.writeFileSync(saved, JSON.stringify({ ...json, version: 2, students: {} }));
  await expect(open()).rejects.toThrow('a newer Lilypad');
});

test('a new check changes no decision, and its proposals hold only for the work that it saw', async () => {
  const { open, download, marked } = await afterMarking();
  const lines = ['ball', 'score'].map((id) => ({ id, verdict: 'not-met' }));
  const kept = new KeptProposals(marked.folder, marked.rubric.fingerprint);
  for (const student of marked.students)
    await kept.keep(student, { folder: marked.folder, checked: { lines } });
  expect(totals(await open())).toEqual([5, 0, 0]);

  download('submissions.zip', [...THREE.slice(0, 2), handIn('Cy', 1003, 'mended')]);
  expect(totals(await open())).toEqual([5, 0, undefined]);
});
