import { join } from 'node:path';
import { readClass } from '../../../../main/submissions/class/read-class';
import { folderWith } from '../submissions/scratch';
import { entriesOf } from './filling';

const UUID = '3f2b8c1e-5a7d-4e21-9b0c-1d2e3f4a5b6d';

// Each key and fingerprint is what the first version gave, and so what its saved marks hold.
test.each<[string[], string, string]>([
  [['leeann_1001_88001_game-1.zip'], 'canvas:1001', 'aef7058f'],
  [['okaforben_LATE_1002_88002_index-2.html'], 'canvas:1002', 'c36f4eea'],
  [
    [`leeann_1001_88001_index-${UUID}.html`, `leeann_1001_88002_game-${UUID}.js`],
    'canvas:1001',
    'f9fc3f4b',
  ],
  [['LATE_anon_Zz9k1_88002_game.zip'], 'canvas:anon_Zz9k1', '35e58d45'],
  [['lee_ann1001_question_77_88001_game.zip'], 'canvas:77', '35e58d45'],
  [
    ['lee_ann1001_question_77_88001_game.zip', 'okafor_ben1002_question_77_88002_game.zip'],
    'lee_ann1001_question_77_88001_game',
    '32f54830',
  ],
  [['Team Red_3_assignsubmission_file/game.zip'], 'moodle:3', '35e58d45'],
  [['5001-4410 - Ann Lee - Sep 20, 2026 1035 PM/game.zip'], 'brightspace:5001', '35e58d45'],
  [
    ['5001-4410 - Lee Ann 101234567- Nov 13, 2026 1126 PM/game.zip'],
    'brightspace:5001',
    '35e58d45',
  ],
  [
    ['50011-44100 - N0123456 - Ann Lee- 11 January, 2026 1159 PM - game.zip'],
    'brightspace:50011',
    '35e58d45',
  ],
  [['Frogger_alee01_attempt_2026-01-05-23-59-01_game.zip'], 'blackboard:alee01', '35e58d45'],
  [
    ['submission_9001/index.html', 'submission_9002/index.html', 'submission_metadata.yml'],
    'submission_9001',
    'c36f4eea',
  ],
])('marks that were saved for %j still find their student', async (files, key, print) => {
  const list = 'submission_9001:\n  :submitters:\n  - :name: Ann Lee\n    :sid: 1';
  const [entry] = await entriesOf(
    Object.fromEntries(files.map((file) => [file, file.endsWith('.yml') ? list : 'x'])),
  );
  expect(entry.formerKeys ?? [entry.key]).toEqual([key]);
  expect((await entry.attempts[0].fingerprint()).slice(0, 8)).toBe(print);
});

test('names that differ only in case are two students, whatever their order', async () => {
  const names = ['Alex Kim.zip', 'alex kim.zip'];
  const keysOf = (entries) =>
    Object.fromEntries(entries.map(({ key, name }) => [name.slice(0, 8), key]));
  const entries = await entriesOf(names);
  const keys = keysOf(entries);
  expect(keys).toEqual({
    'Alex Kim': expect.stringMatching(/^alex kim#/),
    'alex kim': expect.stringMatching(/^alex kim#/),
  });
  expect(keys['Alex Kim']).not.toBe(keys['alex kim']);
  expect(entries.flatMap(({ formerKeys = [] }) => formerKeys)).toEqual(['alex kim']);
  expect(keysOf(await entriesOf(['ALEX KIM.zip', ...names.toReversed()]))).toMatchObject(keys);

  const folder = folderWith({});
  for (const picked of [names, names.toReversed()]) {
    const opened = await readClass(picked.map((name) => join(folder, name)));
    expect(keysOf(opened.entries)).toEqual(keys);
  }
});

test('a zip and its unpacked copy are one student, though their case differs', async () => {
  const entries = await entriesOf(['Alex Kim.zip', 'alex kim/index.html', 'Bo.zip']);
  expect(entries.map(({ key }) => key)).toEqual(['bo', 'alex kim']);
});
