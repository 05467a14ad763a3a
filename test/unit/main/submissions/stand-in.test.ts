import iconv from 'iconv-lite';
import { join } from 'node:path';
import { readClass } from '../../../../main/submissions/class/read-class';
import { serveFile } from '../../../../main/submissions/serving/serve';
import { withStandIns } from '../../../../main/submissions/serving/stand-in';
import { zipOf } from '../../../support/zip';
import { folderWith } from './scratch';

const GAME = '<canvas>';

async function get(entries, address: string) {
  const {
    entries: [{ attempts }],
  } = await readClass([join(folderWith({ 'a.zip': zipOf(entries) }), 'a.zip')]);
  const submission = await attempts[0].open();
  const {
    root,
    pages: [page],
  } = submission;
  const serve = withStandIns(submission, page, (request) => serveFile(root, page, request));
  const { response, note } = await serve(
    new Request(new URL(address, `http://game.localhost/${page}`)),
  );
  const text = await response.text();
  submission.dispose();
  return { text, note };
}

test.each([
  ['gbk', 'GBK', '游戏', '图片/青蛙.png'],
  ['shift_jis', 'Shift-JIS', 'ゲーム', '画像/表示.png'],
  ['cp850', 'CP850', 'jogo', 'sons/colisão.wav'],
])(
  'a file named in %s is served, with that as the cause',
  async (label, encoding, folder, file) => {
    const entries = [
      { name: iconv.encode(`${folder}/index.html`, label), data: GAME },
      { name: iconv.encode(`${folder}/${file}`, label), data: 'found' },
    ];
    expect(await get(entries, file)).toMatchObject({
      text: 'found',
      note: { kind: 'file-name', encoding },
    });
    expect((await get(entries, `x${file}`)).note.kind).toBe('missing');
  },
);

test('a file that Canvas renamed with a UUID is served under its own name', async () => {
  const uuid = '3f2b8c1e-5a7d-4e21-9b0c-1d2e3f4a5b6d';
  const entries = {
    'leeann_1001_88001_index.html': GAME,
    [`leeann_1001_88002_game-${uuid}.js`]: 'found',
  };
  expect(await get(entries, '/game.js')).toEqual({ text: 'found' });
});

test('a file whose name the disk refused is not called missing', async () => {
  const name = `${'x'.repeat(300)}.png`;
  expect((await get({ 'index.html': GAME, [name]: '' }, name)).note.kind).toBe('file-name');
});

test('loose uploads are found without their folders, and under the numbers that Canvas adds', async () => {
  const uploads = { 'lee_1_2_index-1.html': GAME, 'lee_1_3_game-1.js': 'code' };
  expect(await get(uploads, 'js/game.js')).toEqual({ text: 'code' });
});

test('a wrong path in a zip is still missing', async () => {
  const upload = { 'lee_1_2_a.zip': zipOf({ 'index.html': GAME, 'game.js': 'code' }) };
  expect((await get(upload, 'js/game.js')).note).toEqual({ kind: 'missing', path: 'js/game.js' });
});
