import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readClass } from '../../../../main/submissions/class/read-class';
import { DOWNLOAD_KINDS, SAMPLE_CLASS, writeDownload } from '../../../support/downloads';
import { zipOf } from '../../../support/zip';
import { type Files, folderWith } from './scratch';

const page = (word = 'game') => `<script>${word}</script>`;
const game = (word?: string) => zipOf({ 'index.html': page(word) });
const zipped = (files: Files) => join(folderWith({ 'a.zip': zipOf(files) }), 'a.zip');
const namesIn = async (...sources) => (await readClass(sources)).entries.map(({ name }) => name);

async function pageOf(attempt) {
  const submission = await attempt.open();
  const html = readFileSync(join(submission.root, submission.pages[0]), 'utf8');
  submission.dispose();
  return html;
}

describe.each(DOWNLOAD_KINDS)('a %s download', (kind) => {
  const read = (name, handIns?) =>
    readClass([writeDownload(kind, join(folderWith({}), name), handIns)]);
  const ann = { first: 'Ann', last: 'Zed', id: 7 };
  const bob = { first: 'Bob', last: 'Young', id: 8, files: { 'my_game-2_b.zip': game() } };

  test('is the same class zipped or unpacked, by surname, with each game', async () => {
    const seen = [];
    for (const name of ['download.zip', 'download']) {
      const { entries } = await read(name, SAMPLE_CLASS.toReversed());
      expect(entries[2].student).toEqual(
        {
          canvas: { name: 'cedaroakchloé', id: '1003', late: true },
          blackboard: { name: 'Chloé Cedar-Oak', id: 's1003' },
          plain: { name: 'Chloé Cedar-Oak' },
        }[kind] ?? { name: 'Chloé Cedar-Oak', id: '1003' },
      );
      expect(await Promise.all(entries.map(({ attempts }) => pageOf(attempts[0])))).toEqual(
        SAMPLE_CLASS.map(({ folder }) => readFileSync(join(folder, 'index.html'), 'utf8')),
      );
      const prints = await Promise.all(entries.map(({ attempts }) => attempts[0].fingerprint()));
      expect(new Set(prints).size).toBe(6);
      seen.push([entries.map(({ key }) => key), prints]);
    }
    expect(seen[0]).toEqual(seen[1]);
  });

  test("makes one submission of a student's loose files", async () => {
    const files = { 'index.html': page(), 'game_1_2_a.js': '' };
    const { entries } = await read('download.zip', [{ ...ann, files }, bob]);
    const { root, pages } = await entries[1].attempts[0].open();
    expect([entries.length, pages, readdirSync(root).sort()]).toEqual([
      2,
      ['index.html'],
      ['game_1_2_a.js', 'index.html'],
    ]);
  });

  test.each([
    [{ link: 'https://example.com/frog' }, /only a link.*https:\/\/example.com\/frog$/],
    [{ files: { 'essay.pdf': '%PDF' } }, /only the PDF "essay.pdf"/],
    [{ files: { 'frog.rar': 'Rar!' } }, /cannot unpack a .rar/],
    [{ files: { 'frog.zip': 'PK' } }, /^"frog.zip" is not a zip/],
  ])('keeps a row that says what came in place of a game (%#)', async (what, cause) => {
    const cy = { ...bob, first: 'Cy', id: 9 };
    const { entries } = await read('download.zip', [{ ...ann, ...what }, bob, cy]);
    await expect(entries[2].attempts[0].open()).rejects.toThrow(cause);
  });
});

test.each(['canvas', 'brightspace', 'blackboard'] as const)(
  'the latest attempt in %s comes first',
  async (kind) => {
    const handIns = [9, 10, 2].map((day) => ({
      ...SAMPLE_CLASS[0],
      folder: undefined,
      day,
      files: { [`game-${day}.zip`]: game(`day ${day}`) },
    }));
    const { entries, isSingle } = await readClass([
      writeDownload(kind, join(folderWith({}), 'a.zip'), handIns),
    ]);
    expect([isSingle, entries.length]).toEqual([false, 1]);
    expect(await Promise.all(entries[0].attempts.map(pageOf))).toEqual(
      ['day 10', 'day 9', 'day 2'].map(page),
    );
  },
);

test.each([
  ['Jan 5, 2026 905 AM', 'Jan 5, 2026 1201 PM'],
  ['Jan 5, 2026 1230 AM', 'Jan 5, 2026 100 AM'],
  ['Dec 31, 2025 1159 PM', 'Jan 1, 2026 1200\u202fAM'],
  ['31 March, 2026 2359', '1 April, 2026 0001'],
  ['31 janv. 2026 23 h 59', '1 févr. 2026 08 h 00'],
  ['30 de ene. de 2026 1159 p. m.', '2 de feb. de 2026 900 a. m.'],
  ['31 mrt 2026 2359', '1 mei 2026 0900'],
  ['31-01-2026 2359', '01-02-2026 0900'],
  ['2026年1月5日 上午 1100', '2026年1月5日 下午 100'],
])("Brightspace's %s is before %s", async (earlier, later) => {
  const { entries } = await readClass([
    zipped({
      [`1-2 - Ann Lee - ${later} - a - b.zip`]: game('later'),
      [`1-2 - Ann Lee - ${earlier}/a.zip`]: game('earlier'),
    }),
  ]);
  expect(await Promise.all(entries[0].attempts.map(pageOf))).toEqual(
    ['later', 'earlier'].map(page),
  );
});

test.each<[string, Files, string[]]>([
  [
    'wrapped by macOS',
    { 'x/lee_1_2_a.zip': '', '__MACOSX/x/._lee_1_2_a.zip': '', '.DS_Store': '' },
    ['lee'],
  ],
  ['zipped again', { 'submissions.zip': zipOf({ 'lee_1_2_a.zip': '' }) }, ['lee']],
  ['that is anonymous', { 'LATE_anon_aB3x9_2_a.zip': '' }, ['anon_aB3x9']],
  ['with namesakes', { 'lee_1_2_a.zip': '', 'lee_3_4_a.zip': '' }, ['lee (1)', 'lee (3)']],
  ['with a late e-mail', { 'lee_1_2_a.zip': '', 'kim.zip': '', 'x.csv': '' }, ['kim', 'lee']],
  ['with no folders', { 'A B_1_assignsubmission_file_a_b.zip': '' }, ['A B']],
  [
    'with files and text',
    { 'A B_1_assignsubmission_file_/a.zip': '', 'A B_1_assignsubmission_onlinetext_/o.html': '' },
    ['A B'],
  ],
  [
    'with no receipts',
    {
      'HW_1_a_lee_poging_2026-01-05-23-59-01_a.zip': '',
      'HW_1_kim_poging_2026-01-05-23-59-01_a.zip': '',
    },
    ['a_lee', 'kim'],
  ],
  [
    'of dated zips',
    { 'ann_2026_11_5.zip': '', 'bob_2026_11_5.zip': '' },
    ['ann_2026_11_5', 'bob_2026_11_5'],
  ],
  [
    'of folders, zips and less',
    { 'a/index.html': '', 'b.zip': '', 'b.pdf': '', 'c.pdf': '', 'd/': '', 'README.txt': '' },
    ['a', 'b', 'c', 'd'],
  ],
  [
    'with suffixes and accents',
    { 'Al Zed Jr./a.html': '', 'Zoë Éclair.zip': '', 'Fox, Al.zip': '' },
    ['Zoë Éclair', 'Fox, Al', 'Al Zed Jr.'],
  ],
])('a download %s lists its students', async (_, files, names) => {
  expect(await namesIn(zipped(files))).toEqual(names);
});

test.each<Files>([
  { 'index.html': page(), 'one/index.html': page(), 'two/index.html': page() },
  { 'dist/index.html': page(), 'src/index.html': page() },
  { 'part1/index.html': page(), 'part2/index.html': page() },
  { 'main.html': page(), 'tile_1_1_a.png': '', 'tile_2_1_a.png': '' },
  { 'package.json': '', 'one/index.html': page(), 'two/index.html': page() },
  { 'frog/index.html': page(), 'frog.zip': game(), 'art/a.png': '' },
  { 'frog.zip': game() },
])('one game is not taken for a class (%#)', async (files) => {
  for (const source of [folderWith(files), zipped(files)]) {
    expect(await readClass([source])).toMatchObject({ isSingle: true, entries: [{ source }] });
  }
});

test("a download's files, picked one by one, are students whose reports keep their paths", async () => {
  const files = { 'lee_1_2_index.html': '', 'lee_1_3_a.js': '', 'kim_4_5_a.zip': '' };
  const folder = folderWith(files);
  const { entries } = await readClass(Object.keys(files).map((name) => join(folder, name)));
  expect(entries).toMatchObject([{ name: 'kim', reportName: 'kim_4_5_a.zip' }, { name: 'lee' }]);
});

test("Lilypad's own reports in a class's folder are no students", async () => {
  const files = {
    'a.zip': '',
    'b.zip': '',
    'old-marks/.lilypad-report': '',
    'out/.lilypad-lock': '',
  };
  expect(await namesIn(folderWith(files))).toEqual(['a', 'b']);
});

test('two sections, a game and an address are one class', async () => {
  const sections = ['lee_1_2_a.zip', 'kim_3_4_a.zip'].map((name) => zipped({ [name]: '' }));
  expect(await namesIn(...sections, 'http://localhost:5173/')).toEqual([
    'kim',
    'lee',
    'localhost:5173',
  ]);
});

test('a fingerprint follows the files, and not the clutter', async () => {
  const folder = folderWith({ 'index.html': 'a' });
  const [attempt] = (await readClass([folder])).entries[0].attempts;
  const before = await attempt.fingerprint();
  writeFileSync(join(folder, '.DS_Store'), 'b');
  expect(await attempt.fingerprint()).toBe(before);
  writeFileSync(join(folder, 'index.html'), 'b');
  expect(await attempt.fingerprint()).not.toBe(before);
});
