import { folderFor, submissionNames, reportFolders } from '../../../../main/submissions/names';

test.each([
  ['/p/game.zip', 'game.zip'],
  ['/p/alice/game.zip,/p/al/game.zip', 'alice/game.zip,al/game.zip'],
  ['/p/a,/p/a/b', 'a,a/b'],
  ['/p/a,/p/A,/p/A (2)', 'a,A (3),A (2)'],
])('the class %s is named %s', (sources, names) => {
  expect(submissionNames(sources.split(','))).toEqual(names.split(','));
});

test.each([
  ['Zoë B/game.zip', 'Zoë B/game.zip'],
  ['what?/a:b.', 'what_/a_b_'],
  ['../a', '._/a'],
  ['Con/nul.zip', '_Con/_nul.zip'],
  ['Index.HTML', '_Index.HTML'],
  ['index.csv/a', '_index.csv/a'],
  ['é'.repeat(200), 'é'.repeat(120)],
])('the report of %s goes in a folder that every system allows', (name, folder) => {
  expect(folderFor(name)).toBe(folder);
});

test("no report's folder is, or is inside, another's", () => {
  expect(reportFolders(['a', 'A/b', 'c?', 'c*'])).toEqual(['a (2)', 'A/b', 'c_', 'c_ (2)']);
});
