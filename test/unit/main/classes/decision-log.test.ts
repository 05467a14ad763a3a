import fc from 'fast-check';
import fs from 'node:fs';
import path from 'node:path';
import { ledgerOf, readLogs } from '../../../../main/classes/decision-log';
import { DecisionRecorder } from '../../../../main/classes/recorder';
import { afterMarking, deciding, totals } from './desk-class';

const BLANK = undefined;
const logOf = ({ marked, known }) =>
  path.join(marked.folder, 'decisions', `${known.grader.id}.jsonl`);
const undoing = ({ ledger }) => [{ ...ledger.done.at(-1), kind: 'undo' }];

afterEach(() => jest.restoreAllMocks());

test('undo and redo survive a restart, and the log only grows', async () => {
  const desk = await afterMarking();
  const { marked, recorder, recorderOf, open } = desk;
  await recorder.record(deciding(marked, 0, { score: 0 }));
  const before = fs.readFileSync(logOf(desk), 'utf8');
  const second = recorderOf(marked);
  await second.record(undoing(second));
  expect(totals(await open())[0]).toBe(5);

  const third = recorderOf(marked);
  await third.record([{ ...third.ledger.undone.at(-1), kind: 'redo' }]);
  expect(totals(await open())[0]).toBe(2);
  expect(fs.readFileSync(logOf(desk), 'utf8').startsWith(before)).toBe(true);
  expect(third.historyOf('canvas:1001').map(({ kind }) => kind)).toEqual([
    'do',
    'do',
    'undo',
    'redo',
  ]);
  expect(third.historyOf('canvas:1002')).toEqual([]);
});

test('a comment is one step and one line of history, however it was typed', async () => {
  const desk = await afterMarking();
  for (const [index, comment] of ['G', 'Go', 'Goo', 'Good'].entries()) {
    const changes = [{ student: 'canvas:1002', set: { comment } }];
    void desk.recorder.record([
      { kind: index === 0 ? 'do' : 'typing', label: 'a comment', changes },
    ]);
  }
  desk.recorder.close();
  const again = desk.recorderOf(desk.marked);
  expect(again.historyOf('canvas:1002')).toMatchObject([
    { changes: [{ set: { comment: 'Good' } }] },
  ]);
  expect(again.ledger.done.at(-1).changes).toEqual([
    { student: 'canvas:1002', clear: ['comment'] },
  ]);
  expect(readLogs(desk.marked.folder).entries).toHaveLength(3);
});

test('a later decision wins on a laptop whose clock is behind, and cannot be undone by the first', async () => {
  const { marked, open, recorderOf } = await afterMarking();
  jest.spyOn(Date.prototype, 'toISOString').mockReturnValue('2001-01-01T00:00:00.000Z');
  const other = new DecisionRecorder(
    marked.folder,
    { id: 'a', name: 'A' },
    readLogs(marked.folder),
  );
  expect(other.ledger.done).toEqual([]);
  await other.record(deciding(marked, 0, { ball: 0 }));
  expect(totals(await open())[0]).toBe(3);
  expect(recorderOf(marked).ledger.done).toEqual([]);
});

test('wherever a kill cuts the log, every whole entry is read and the next can be added', async () => {
  const desk = await afterMarking();
  const { marked, recorder, recorderOf } = desk;
  for (const comment of ['Très bien', '李明\n"x"'])
    await recorder.record([
      { kind: 'do', label: '', changes: [{ student: 'a', set: { comment } }] },
    ]);
  const whole = fs.readFileSync(logOf(desk));
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 0, max: whole.length }), async (length) => {
      fs.writeFileSync(logOf(desk), whole.subarray(0, length));
      const finished = whole.subarray(0, length + 1).filter((byte) => byte === 0x0a).length;
      await recorderOf(marked).record(deciding(marked, 2, { ball: 1 }));
      const logs = readLogs(marked.folder);
      expect([logs.entries.length, logs.damage]).toEqual([finished + 1, []]);
      expect(ledgerOf(logs).marks.students.at(-1).key).toBe('canvas:1003');
    }),
    { seed: 1, numRuns: 60, examples: [[whole.length - 1]] },
  );
});

test('a damaged line is named and costs only itself, and a log saved by Notepad reads the same', async () => {
  const desk = await afterMarking();
  await desk.recorder.record(deciding(desk.marked, 1, { ball: 1 }));
  const text = fs.readFileSync(logOf(desk), 'utf8');
  fs.writeFileSync(logOf(desk), `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(totals(await desk.open())).toEqual([5, 2, BLANK]);
  fs.writeFileSync(logOf(desk), text.slice(5));
  const marked = await desk.open();
  expect(totals(marked)).toEqual([BLANK, 2, BLANK]);
  expect(marked.notices).toEqual([expect.stringMatching(/^Line 1 of .* cannot be read/)]);
});

test('a full disk loses nothing: the log stays whole, and the next save has everything', async () => {
  const { open, recorder, marked } = await afterMarking();
  const write = fs.writeFileSync;
  const full = jest.spyOn(fs, 'writeFileSync').mockImplementation((target, text) => {
    write(target, String(text).slice(0, 20));
    throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
  });
  await recorder.record(deciding(marked, 1, { ball: 0.5 }));
  expect(recorder.unsaved).toBe('the disk is full');
  expect(totals(await open())).toEqual([5, BLANK, BLANK]);

  full.mockRestore();
  expect(recorder.save()).toBe(true);
  expect(totals(await open())).toEqual([5, 1, BLANK]);
});

test('a folder that is moved while it is open is not made again with half the marks', async () => {
  const { recorder, marked, at, open } = await afterMarking();
  fs.renameSync(marked.folder, at('Moved'));
  await recorder.record(deciding(marked, 1, { ball: 1 }));
  expect([recorder.unsaved, fs.existsSync(marked.folder)]).toEqual([
    expect.stringContaining('moved'),
    false,
  ]);
  fs.renameSync(at('Moved'), marked.folder);
  recorder.close();
  expect(totals(await open())).toEqual([5, 2, BLANK]);
});
