import { DomUtils, parseDocument } from 'htmlparser2';
import fs from 'node:fs';
import path from 'node:path';
import { classJunitXml } from '../../../../main/report/junit';
import { ReportFolder } from '../../../../main/report/report-folder';
import { folderWith } from '../storage/folder';
import { ABOUT, finding, shot } from './evidence';

const line = (id, verdict, points) => ({
  ...{ id, title: `The ${id}`, points, verdict, why: `Why ${id}.` },
  ...{ evidence: [], exhibits: [] },
});
const rubric = {
  name: 'pond',
  lines: [
    line('menu', 'met', 0.1),
    line('hop', 'met', 0.2),
    line('lanes', 'not-met', 3),
    line('source', 'undecided', 4),
  ],
};

async function filesOf(shots, about = {}) {
  const dir = path.join(folderWith().folder, 'report');
  const folder = new ReportFolder(dir);
  for (const each of shots) await folder.add(each);
  await folder.finish([], { ...ABOUT, ...about });
  return (file) => fs.readFileSync(path.join(dir, file), 'utf8');
}

const elements = (xml, name) =>
  DomUtils.getElementsByTagName(name, parseDocument(xml, { xmlMode: true }));
const outcomes = (xml) =>
  elements(xml, 'testcase').map(({ attribs, children }) => [
    attribs.name,
    children.find(({ name }) => /^(failure|error|skipped)$/.test(name))?.name ?? 'pass',
  ]);

test('JUnit has a test for each picture and line, and skips what was not seen or decided', async () => {
  const read = await filesOf(
    [
      shot({ findings: [finding({ severity: 'warning' })] }),
      shot({ scene: 'game', moment: 'hit', findings: [finding()] }),
      shot({ scene: 'win', findings: [finding({ severity: 'not-checked' })] }),
      shot({ scene: 'opening', findings: [finding({ rule: 'did-not-run' })] }),
    ],
    { rubric },
  );
  expect(outcomes(read('junit.xml'))).toEqual([
    ['menu on iphone-4s', 'pass'],
    ['game (hit) on iphone-4s', 'failure'],
    ['win on iphone-4s', 'skipped'],
    ['opening on iphone-4s', 'error'],
    ['menu: The menu', 'pass'],
    ['hop: The hop', 'pass'],
    ['lanes: The lanes', 'failure'],
    ['source: The source', 'skipped'],
  ]);
  const [{ attribs }] = elements(read('junit.xml'), 'testsuites');
  expect(attribs).toMatchObject({ tests: '8', failures: '2', errors: '1', skipped: '2' });
});

test('a page’s words stay text, and those that XML forbids are replaced', async () => {
  const message = '</failure>]]> &amp; "Zoë" 🐸 \0\x1b\ud800';
  const xml = (await filesOf([shot({ findings: [finding({ message })] })]))('junit.xml');
  expect(elements(xml, 'failure').map(({ attribs }) => attribs.message)).toEqual([
    '</failure>]]> &amp; "Zoë" 🐸 \uFFFD\uFFFD\uFFFD',
  ]);
});

test('a check that was cut short is an error, and has no results.json without a rubric', async () => {
  const read = await filesOf([shot()], { cancelled: true });
  expect(outcomes(read('junit.xml'))).toContainEqual(['finishes', 'error']);
  expect(() => read('results.json')).toThrow('ENOENT');
});

test('a class has a suite for each submission, and one that waits has not passed', () => {
  const xml = classJunitXml([
    { name: 'ann', outcome: { findings: [], rubric } },
    { name: 'bo', outcome: { findings: [finding({ rule: 'cannot-open' })] } },
    { name: 'cy' },
  ]);
  expect(elements(xml, 'testsuite').map(({ attribs }) => attribs)).toMatchObject([
    { name: 'ann', tests: '5', failures: '1', skipped: '1' },
    { name: 'bo', tests: '1', errors: '1' },
    { name: 'cy', tests: '1', skipped: '1' },
  ]);
});

test('Gradescope gets no score or status for an undecided line, and is told that more is to come', async () => {
  const { score, output, tests } = JSON.parse(
    (await filesOf([shot()], { rubric }))('results.json'),
  );
  expect(score).toBe(0.3);
  expect(output).toMatch(/^0.3 of 3.3 points.*\n.*not final.* 1 line, worth 4 points/);
  expect(tests.map((test) => [test.name, test.score, test.max_score, test.status])).toEqual([
    ['The menu', 0.1, 0.1, 'passed'],
    ['The hop', 0.2, 0.2, 'passed'],
    ['The lanes', 0, 3, 'failed'],
    ['The source (undecided: 4 points left to the grader)', undefined, undefined, undefined],
  ]);
});

test('Gradescope keeps the total from a student only while a line is undecided', async () => {
  const visibilities = async (lines) => {
    const read = await filesOf([shot()], { rubric: { ...rubric, lines } });
    return JSON.parse(read('results.json')).tests.map(({ visibility }) => visibility);
  };
  expect(await visibilities(rubric.lines.slice(2))).toEqual([undefined, 'after_published']);
  expect(await visibilities(rubric.lines.slice(0, 2))).toEqual([undefined, undefined]);
});

test('lines worth 3.335 and 6.665 total 10 for Gradescope', async () => {
  const lines = [line('menu', 'met', 3.335), line('hop', 'met', 6.665)];
  const read = await filesOf([shot()], { rubric: { ...rubric, lines } });
  expect(JSON.parse(read('results.json')).score).toBe(10);
});
