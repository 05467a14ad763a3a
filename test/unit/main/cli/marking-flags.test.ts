import { readCommandLine } from '../../../../main/cli';

const read = (...argv) => readCommandLine(argv, __dirname);
const CLASS = ['--open', '.', '--rubric', 'frogger'];

test.each([
  [['--export', 'marks'], '--export needs a class'],
  [['--open', '.', '--export', 'marks'], '--export needs a class'],
  [[...CLASS, '--check', '--export', 'marks'], 'Use one of --check and --export'],
  [['--open', '.', '--gradebook', 'grades.csv'], '--gradebook needs marks'],
  [['--column', 'Pong'], '--column needs a gradebook'],
  [[...CLASS, '--accept-proposals'], '--accept-proposals needs marks'],
  [['--class', 'week1', '--export', 'week1'], "cannot go in the class's own folder"],
  [[...CLASS, '--check', '--gradebook', 'lilypad-report/gradebook.csv'], 'would replace that'],
])('%j is refused', (argv, message) => {
  expect(read(...argv)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('an export needs no desktop, and the desk does', () => {
  expect(read(...CLASS, '--export', 'marks')).toMatchObject({ kind: 'launch', headless: true });
  expect(read(...CLASS)).toMatchObject({ kind: 'launch', headless: false });
});
