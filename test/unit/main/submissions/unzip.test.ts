import { existsSync, readdirSync, readFileSync } from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { openSubmission } from '../../../../main/submissions/finding/open';
import { type ZipEntry, zipOf } from '../../../support/zip';
import { folderWith } from './scratch';

const page = { name: 'index.html', data: '<canvas>' };
const withPage = (...entries: ZipEntry[]) => zipOf([page, ...entries]);
let temp: string;

function open(bytes: Buffer, signal?: AbortSignal) {
  const source = join(folderWith({ 'game.ZIP': bytes }), 'game.ZIP');
  temp = folderWith({});
  jest.spyOn(os, 'tmpdir').mockReturnValueOnce(temp);
  return openSubmission(source, signal);
}

afterEach(() => jest.restoreAllMocks());

test('a zip is unpacked to a folder that dispose removes', async () => {
  const zip = await open(zipOf({ 'top/': '', 'top/index.html': '<canvas>', 'top/empty': '' }));
  expect(zip).toMatchObject({ pages: ['top/index.html'], isZip: true });
  expect(readFileSync(join(zip.root, 'top/index.html'), 'utf8')).toBe('<canvas>');
  expect(readdirSync(temp)).toHaveLength(1);
  zip.dispose();
  while (existsSync(zip.root)) await setTimeout(5);
  expect(readdirSync(temp)).toEqual([]);
});

const nested = (depth: number, innermost = withPage()): Buffer =>
  depth === 1 ? innermost : zipOf({ 'a.zip': nested(depth - 1, innermost), 'notes.pdf': '' });

test('a zip holding a zip opens', async () => {
  expect((await open(nested(3))).pages).toEqual(['index.html']);
});

test('node_modules and .git are left out, and count toward no limit', async () => {
  const modules = Array(50_001).fill({ name: 'top/node_modules/a/index.js' });
  const zip = await open(withPage(...modules, { name: '.git/pack', data: 'a', size: 2e9 }));
  expect(readdirSync(zip.root)).toEqual(['index.html']);
});

test('a name that the disk refuses costs that file alone', async () => {
  const names = ['x'.repeat(300), 'a\0b', 'index.html/under-a-file'];
  const zip = await open(withPage({ name: 'Icon\r' }, ...names.map((name) => ({ name }))));
  expect(zip).toMatchObject({ pages: ['index.html'], lost: names });
});

test.each([
  ['CP437', Buffer.from('caf\x82\\index.html', 'latin1')],
  ['unflagged UTF-8', Buffer.from('café\\index.html')],
])('names with backslashes in %s are understood', async (_, name) => {
  const zip = await open(zipOf([{ ...page, name }]));
  expect(zip.pages).toEqual(['café/index.html']);
});

test('links and macOS clutter are left out', async () => {
  const link = { name: 'link', data: '..', mode: 0o120777 };
  const zip = await open(withPage(link, { name: '__MACOSX/._index.html' }));
  expect(readdirSync(zip.root)).toEqual(['index.html']);
});

test.each([
  ['climbs out', withPage({ name: 'a/../../b' }), /escapes/],
  ['climbs out by backslashes', withPage({ name: '..\\b' }), /escapes/],
  ['has an absolute path', withPage({ name: '/b' }), /escapes/],
  ['names a drive', withPage({ name: 'C:\\b' }), /escapes/],
  ['is too big', withPage({ name: 'a', data: 'a', size: 1e9 }), /more than 1 GB/],
  ['has too many entries', withPage(...Array(50_000).fill({ name: 'a' })), /50,000 entries/],
  ['is too deep', nested(4), /more than 3 deep/],
  [
    'is too big over two levels',
    nested(2, withPage({ name: 'a', data: 'a', size: 1e9 - 100 })),
    /more than 1 GB/,
  ],
  ['understates a size', withPage({ name: 'a', data: Buffer.alloc(1e6), size: 9 }), /damaged/],
  ['has a wrong checksum', withPage({ name: 'a', data: 'a', checksum: 1 }), /damaged/],
  ['is cut short', withPage().subarray(0, 60), /cut short/],
  ['is something else', Buffer.from('Rar!'), /not a zip/],
  ['is encrypted', withPage({ name: 'a', data: 'a', encrypted: true }), /encrypted/],
  ['uses Deflate64', withPage({ name: 'a', data: 'a', method: 9 }), /compression/],
  ['has no page', zipOf({ 'a.txt': 'a' }), /no HTML page/],
])('a zip that %s is refused and leaves nothing behind', async (_, bytes, cause) => {
  await expect(open(bytes)).rejects.toMatchObject({
    name: 'UsageError',
    message: expect.stringMatching(cause),
  });
  expect(readdirSync(temp)).toEqual([]);
});

test('an abandoned opening leaves nothing behind', async () => {
  const controller = new AbortController();
  const opening = open(withPage(), controller.signal);
  controller.abort(new Error('Moved on'));
  await expect(opening).rejects.toThrow('Moved on');
  expect(readdirSync(temp)).toEqual([]);
});
