import { join } from 'node:path';
import { openSubmission } from '../../../../main/submissions/finding/open';
import { type Files, folderWith } from './scratch';

const GAME = '<script src="game.js"></script>';
const VITE = '<script type="module" src="/src/main.ts"></script>';
const games = (...pages: string[]) => Object.fromEntries(pages.map((page) => [page, GAME]));

test.each<[string, Files, string[]]>([
  ['wrapped', games('My Gäme/www/Index.HTML'), ['My Gäme/www/Index.HTML']],
  ['among clutter', games('__MACOSX/index.html', 'node_modules/index.html', 'a.htm'), ['a.htm']],
  ['among its subpages', games('index.html', 'help.html', 'docs/index.html'), ['index.html']],
  ['beside its sources', { 'index.html': VITE, 'dist/index.html': GAME }, ['dist/index.html']],
  ['beside notes', { 'index.html': '<p>Notes', 'play.html': GAME }, ['play.html']],
  ['in an Xcode wrapper', { 'A.xcodeproj/p': '', 'www/index.html': GAME }, ['www/index.html']],
  ['that has no script', { 'index.html': '<p>Only CSS' }, ['index.html']],
  ['that compiles itself', { 'a.html': '<script type=text/babel src=a.jsx></script>' }, ['a.html']],
  ['with a source commented out', { 'a.html': `<!-- ${VITE} -->${GAME}` }, ['a.html']],
  [
    'with an import map',
    { 'a.html': `<script type=importmap>{}</script>${GAME}`, 'game.js': 'import "phaser"' },
    ['a.html'],
  ],
  ['among several', games('part10.html', 'part2.html'), ['part2.html', 'part10.html']],
  [
    'in several usual folders',
    games('src/index.html', 'index.html', 'dist/index.html'),
    ['dist/index.html', 'index.html', 'src/index.html'],
  ],
])('a game %s is found', async (_, files, pages) => {
  const root = folderWith(files);
  expect(await openSubmission(root)).toMatchObject({ root, pages, isZip: false });
});

test("an HTML file is the only page, and its folder is the submission's root", async () => {
  const root = folderWith(games('index.html', 'other.html'));
  const submission = await openSubmission(join(root, 'other.html'));
  expect(submission).toMatchObject({ root, pages: ['other.html'] });
});

test.each<[Files, string]>([
  [{ 'index.html': VITE, 'credits.html': '<p>Me' }, 'index.html'],
  [{ 'index.html': VITE, 'public/index.html': GAME }, 'index.html'],
  [{ 'index.html': VITE, 'www/index.html': '<script src="cordova.js"></script>' }, 'index.html'],
  [{ 'public/index.html': '<link href="%PUBLIC_URL%/a.png">' }, 'public/index.html'],
  [{ 'index.html': GAME, 'game.js': "import * as P from 'phaser';" }, 'index.html'],
  [{ 'src/index.html': '<div>', 'package.json': '{"webpack": "5"}' }, 'src/index.html'],
  [{ 'src/index.js': '', 'package.json': '{"webpack": "5"}' }, 'index.html'],
])('an unbuilt project opens at its own page (%#)', async (files, page) => {
  expect((await openSubmission(folderWith(files))).pages).toEqual([page]);
});

test.each<[Files, RegExp]>([
  [{ 'package.json': '{}' }, /unbuilt.*no HTML page/],
  [{ 'Frog/Frog.xcodeproj/project.pbxproj': '' }, /Xcode project/],
  [{ 'game.zip': '' }, /"game.zip" is not a zip/],
  [{ 'game.RAR': '', 'a.pdf': '' }, /cannot unpack a \.rar file/],
  [{ 'report.pdf': '' }, /only the PDF "report.pdf"\.$/],
  [{ 'Game.url': 'URL=https://example.com/a\r\n' }, /only a link.*https:\/\/example.com\/a$/],
  [{ 'answer.html': '<p><a href="https://example.com/a">Mine</a>' }, /only a link/],
  [{ 'project.godot': '' }, /Godot project/],
  [{}, /has no HTML page/],
])('a folder that cannot run is refused with its cause (%#)', async (files, cause) => {
  await expect(openSubmission(folderWith(files))).rejects.toMatchObject({
    name: 'UsageError',
    message: expect.stringMatching(cause),
  });
});
