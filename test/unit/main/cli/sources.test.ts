import { join } from 'node:path';
import { parseFlags } from '../../../../main/cli/flags';
import { folderWith } from '../submissions/scratch';

const FILES = ['s10.zip', 's2.zip', 'notes.txt', 'a (1) [x]/game.zip', 'b/game.zip'];

test.each([
  ['*.zip', ['s2.zip', 's10.zip']],
  ['s?.zip', ['s2.zip']],
  ['*/game.zip', ['a (1) [x]/game.zip', 'b/game.zip']],
  ['a (1) [x]/*', ['a (1) [x]/game.zip']],
  ['* (1) [x]', ['a (1) [x]']],
])('the wildcard %s is expanded where no shell did it', (pattern, matches) => {
  const cwd = folderWith(Object.fromEntries(FILES.map((file) => [file, ''])));
  expect(parseFlags(['--open', pattern], cwd).open).toEqual(matches.map((file) => join(cwd, file)));
});

test('a wildcard passes over the report that is about to be written', () => {
  const cwd = folderWith({ 'a.zip': '', 'b.zip': '', 'lilypad-report/index.html': '' });
  expect(parseFlags(['--check', '--open', '*'], cwd).open).toHaveLength(2);
});

test('a wildcard that matches nothing says so', () => {
  expect(() => parseFlags(['--open', '*.zip'], folderWith({}))).toThrow('matches nothing');
});

test('an address is not taken for a path or a wildcard', () => {
  const { open } = parseFlags(['--open', 'HTTPS://Example.com/a?b=*', 'localhost:5173'], '/');
  expect(open).toEqual(['https://example.com/a?b=*', 'http://localhost:5173/']);
  expect(() => parseFlags(['--open', 'http://'], '/')).toThrow('not a valid address');
});
