import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Libraries } from '../../../../main/submissions/libraries/libraries';
import { LIMITS } from '../../../../main/submissions/libraries/limits';
import { withoutLibraryChecksums } from '../../../../main/submissions/serving/integrity';
import { supply } from '../../../../main/submissions/serving/supply';
import { useRegistry } from './registry';
import { folderWith } from './scratch';

const PACKAGES = {
  'pond@1.0.0': { 'dist/pond.js': 'one' },
  'pond@1.2.0': { 'dist/pond.js': 'two', manifest: { jsdelivr: 'dist/pond.js' } },
  'pond@2.0.0': { 'dist/pond.js': 'three' },
  '@fontsource/reed-sans@5.0.0': {
    'index.css': '@font-face { src: url(./files/400.woff2) }',
    '700.css': '@font-face { src: url(./files/700.woff2) }',
    'files/700.woff2': 'bold',
  },
};
const POND = 'https://cdn.jsdelivr.net/npm/pond@1.0.0/dist/pond.js';
const limits = { ...LIMITS };
afterEach(() => Object.assign(LIMITS, limits));

/** What the page gets, or else why it does not. */
async function get(url, libraries = new Libraries(false)) {
  const { response, problem } = await supply(libraries, new Request(url));
  return problem ? problem.message.replace(/.* could not be supplied: /, '') : response.text();
}

test.each([
  [POND, 'one'],
  ['https://cdn.jsdelivr.net/npm/pond@1', 'two'],
  ['https://unpkg.com/pond@~1.0/dist/pond.js', 'one'],
  ['https://unpkg.com/pond/dist/pond.js', 'three'],
  ['https://cdnjs.cloudflare.com/ajax/libs/pond/1.2.0/pond.min.js', 'two'],
  ['https://unpkg.com/pond@3/dist/pond.js', 'npm has no pond@3.'],
  ['https://unpkg.com/puddle/a.js', 'npm has no package puddle.'],
  ['https://unpkg.com/pond@1.0.0/gone.js', 'pond@1.0.0 on npm has no file gone.js.'],
])('%s gives "%s"', async (url, answer) => {
  await useRegistry(PACKAGES);
  expect(await get(url)).toBe(answer);
});

test('a class fetches a package once, and tells the registry only its name and version', async () => {
  const { requests } = await useRegistry(PACKAGES);
  const students = [new Libraries(false), new Libraries(false)];
  for (const libraries of students) expect(await get(`${POND}?who=me`, libraries)).toBe('one');
  expect(requests).toEqual(['pond', 'pond@1.0.0.tgz']);
  expect(students.map(({ supplied }) => supplied)).toEqual([['pond@1.0.0'], ['pond@1.0.0']]);
});

test('offline, nothing is fetched, and a range is met from the cache', async () => {
  const { requests } = await useRegistry(PACKAGES);
  expect(await get(POND, new Libraries(true))).toBe(
    'pond@1.0.0 is not cached, and --offline is on.',
  );
  expect(requests).toEqual([]);
  await get(POND);
  requests.length = 0;
  expect(await get('https://unpkg.com/pond@1/dist/pond.js', new Libraries(true))).toBe('one');
  expect(requests).toEqual([]);
});

test("a Google font's styles name files that are supplied in turn", async () => {
  await useRegistry(PACKAGES);
  const css = await get('https://fonts.googleapis.com/css2?family=Reed+Sans:wght@700');
  expect(await get(/url\((.+)\)/.exec(css)[1])).toBe('bold');
});

test('a download that does not match its checksum is refused, and is not cached', async () => {
  const { answers, env } = await useRegistry(PACKAGES);
  answers.set('pond@1.0.0.tgz', answers.get('pond@2.0.0.tgz'));
  const { response } = await supply(new Libraries(false), new Request(POND));
  expect(response.type).toBe('error');
  expect(readdirSync(join(env.LILYPAD_CACHE, 'libraries'))).toEqual([]);
});

test("a package's scripts are not run", async () => {
  const mark = join(folderWith({}), 'ran');
  const run = 'node mark.js';
  await useRegistry({
    'pond@1.0.0': {
      'dist/pond.js': 'one',
      'mark.js': `require('fs').writeFileSync(${JSON.stringify(mark)}, '')`,
      manifest: { scripts: { preinstall: run, install: run, postinstall: run, prepare: run } },
    },
  });
  expect([await get(POND), existsSync(mark)]).toEqual(['one', false]);
});

test.each([
  [{ downloadBytes: 10 }, /^pond@1.0.0 is a download of over/],
  [{ unpackedBytes: 10 }, /^pond@1.0.0 is over/],
  [{ files: 1 }, /^pond@1.0.0 has over 1 files/],
  [{ totalBytes: 10 }, /^the game's libraries are over/],
  [{ packages: 0 }, /^the game asks for over 0 packages/],
])('past the limit %j, a package is refused and not cached', async (limit, cause) => {
  await useRegistry(PACKAGES);
  Object.assign(LIMITS, limit);
  expect(await get(POND)).toMatch(cause);
  Object.assign(LIMITS, limits);
  expect(await get(POND, new Libraries(true))).toMatch(/is not cached/);
});

test("a library's checksum is taken off a page, and its own files keep theirs", async () => {
  const page = (name) =>
    `<script src="${POND}" ${name}="sha256-a"></script><script src="a.js" integrity="sha256-b"></script>é`;
  const response = new Response(page('integrity'), { headers: { 'Content-Type': 'text/html' } });
  const edited = await withoutLibraryChecksums(response, 'http://game.localhost/');
  expect(await edited.text()).toBe(page('data-integrity'));
});
