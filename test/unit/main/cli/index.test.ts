import fc from 'fast-check';
import iphones from '../../../../assets/iphones.json';
import { readCommandLine } from '../../../../main/cli';
import { FLAGS } from '../../../../main/cli/flag-table';
import manifest from '../../../../package.json';

const read = (...argv: string[]) => readCommandLine(argv, process.cwd());
const spellings = FLAGS.map(({ name }) => `--${name}`);

function printed(...argv: string[]) {
  const result = read(...argv);
  expect(result).toMatchObject({ kind: 'exit', status: 0, stderr: '' });
  return result.kind === 'exit' ? result.stdout : '';
}

const refusal = {
  kind: 'exit',
  status: 2,
  stdout: '',
  stderr: expect.stringMatching(/^lilypad: [^\p{Cc}\u2028\u2029]{1,400}\n$/u),
};

test('ordinary flags launch the app', () => {
  expect(read('--seed', '7')).toEqual({
    kind: 'launch',
    flags: { renderer: 'auto', seed: 7 },
    headless: false,
  });
});

test.each(['--help', '-h'])('%s describes every flag', (help) => {
  for (const flag of spellings) expect(printed(help)).toContain(flag);
});

test("--version prints the package's version", () => {
  expect(printed('--version')).toBe(`${manifest.version}\n`);
});

test('--list-devices prints a heading and a line for each screen', () => {
  const lines = printed('--list-devices').trimEnd().split('\n');
  expect(lines.map((line) => line.split(' ')[0])).toEqual(['ID', ...iphones.map(({ id }) => id)]);
});

test('--list-devices --json prints the rows of the device table', () => {
  expect(JSON.parse(printed('--list-devices', '--json'))).toEqual(iphones);
});

test.each([
  ['holds line breaks', 'a\r\nb\u2028c\u001b[2J'],
  ['is huge', '9'.repeat(100_000)],
])('an error is one short line when the input %s', (_, input) => {
  for (const flag of ['--device', '--game', '--speed', '--seed', '--renderer', '--other']) {
    expect(read(flag, input)).toEqual(refusal);
  }
  expect(read(input)).toEqual(refusal);
  expect(read(`--x ${input}`)).toEqual(refusal);
});

test('any arguments at all launch, print or are refused in one line', () => {
  const args = fc.oneof(
    fc.constantFrom(...spellings, '-', '--', '---', '--=', '-=x', '', 'SE', '5'),
    fc.string({ unit: 'binary' }),
    fc.string().map((text) => `-${text}`),
  );
  fc.assert(
    fc.property(fc.array(args, { maxLength: 4 }), (argv) => {
      const result = read(...argv);
      if (result.kind === 'exit' && result.status !== 0) expect(result).toEqual(refusal);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
