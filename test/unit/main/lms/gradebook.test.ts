import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { readClass } from '../../../../main/submissions/class/read-class';
import { columnFor, matchStudents, readGradebook } from '../../../../main/lms';
import { SAMPLE_CLASS, writeDownload } from '../../../support/downloads';
import { SEEDED } from '../../../support/seeded';
import { folderWith } from '../submissions/scratch';
import { canvas, fill, named } from './filling';

const sample = (lms) =>
  readFileSync(path.join(__dirname, `../../../fixtures/gradebooks/${lms}.csv`), 'utf8');

describe.each(['canvas', 'brightspace', 'moodle', 'blackboard'] as const)(
  'a %s gradebook',
  (lms) => {
    test.each([lms, 'plain'] as const)('takes the marks of a %s download', async (kind) => {
      const handIns = SAMPLE_CLASS.map((each) => ({
        ...each,
        folder: undefined,
        files: { 'a.zip': '' },
      }));
      const { entries } = await readClass([writeDownload(kind, folderWith({}), handIns)]);
      const students = entries.map(({ key, student }, n) => ({ key, ...student, total: 71.5 + n }));
      const { rows, absent, actions } = fill(sample(lms), students, 100);
      expect(rows.slice(-6)).toEqual(
        SAMPLE_CLASS.map(({ last }, n) => expect.stringMatching(`${last}.*,${71.5 + n}(,|$)`)),
      );
      // Canvas's has a row for its maximum, and its one other student is the Test Student.
      expect([rows.length, absent.length, actions]).toEqual(
        lms === 'canvas' ? [8, 0, []] : [7, 1, []],
      );
    });
  },
);

const EXCEL = 'Student;ID;Frogger (1)\r\nPoints Possible;;20,5\r\nBirch, Björn;7;';
const utf16 = (text: string) => Buffer.from(`\ufeff${text.replaceAll(';', '\t')}`, 'utf16le');
const utf8 = (text: string) => Buffer.from(text);
const marked = (text: string) => Buffer.from(`\ufeff${text}`);

test.each<[string, (text: string) => Buffer, (text: string) => Buffer]>([
  ['UTF-8 with a byte order mark', marked, marked],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1'), utf8],
  ['UTF-16 with tabs', utf16, utf16],
  ['a title above', (text) => Buffer.from(`sep=;\nMarks\n\n${text}`), utf8],
])('a gradebook saved again as %s keeps its separators', (_, save, copy) => {
  const { bytes } = fill(save(EXCEL), [{ ...named('Björn Birch'), total: 12.25 }], 20.5);
  expect(bytes).toEqual(copy(`${EXCEL}12,25\r\n`));
});

test('a mark that is there is replaced openly, and an excuse or an open line leaves it', () => {
  const text = 'Student,ID,Frogger (1)\nPoints Possible,,15\nA,1,5\nB,2,EX\nC,3,6\nD,4,7.00\nE,5';
  const marks = [0, 9, undefined, 7, 8].map((total, n) => canvas(`${n + 1}`, 'abcde'[n], total));
  const { rows, todo } = fill(text, marks);
  expect(rows.slice(2)).toEqual(['A,1,0', 'D,4,7', 'E,5,8']);
  expect(todo).toEqual({ replaced: ['a: was 5'], locked: ['b'] });
});

test.each([
  ['by id, though the name has changed', [canvas('1', 'kimann')], 'matched'],
  ['with the name of a row that has another id', [canvas('9', 'foxbo')], 'unmatched'],
  ['with a namesake', [named('Ann Lee')], 'ambiguous'],
  ['with a namesake and an id', [named('Ann Lee', '2')], 'matched'],
  ["whose id is a stranger's by chance", [named('Cy Gray', '3')], 'unmatched'],
  ['whose namesake has another login', [{ ...named('Bo Fox'), login: 'bf2' }], 'unmatched'],
  ['whose folder is their login', [named('BFox')], 'matched'],
  ['with part of a name', [named('Fox')], 'unmatched'],
  ['who is in the class twice', [named('Bo Fox'), named('fox_bo')], 'ambiguous'],
])('a student %s is matched only if that is certain', (_, students, result) => {
  const text =
    'Student,ID,SIS Login ID,F (1)\n"Lee, Ann",1,al,\n"Lee, Ann",2,al2,\n"Fox, Bo",3,bfox,';
  expect(matchStudents(readGradebook(Buffer.from(text)), students)[result]).toHaveLength(
    students.length,
  );
});

describe('the column', () => {
  const pick = (header: string, choice) =>
    columnFor(readGradebook(Buffer.from(header)), choice)?.title;
  const CANVAS = 'Student,ID,Pong Proposal (1),Essay (2),Essay (3),Frogger (4)';
  const MOODLE = 'First name,Assignment: Pong (Real),Assignment: Pong 2 (Real),Course total (Real)';

  test.each([
    [CANVAS, 'Pong', undefined],
    [CANVAS, 'Essay', undefined],
    [CANVAS, 'Frogger', 'Frogger (4)'],
    ['Student,ID,Midterm (1)', 'Pong', undefined],
    [MOODLE, 'Pong', 'Assignment: Pong (Real)'],
    [MOODLE, 'Course total', undefined],
    ['Identifier,Full name,Grade', 'Pong', 'Grade'],
    ['Username,Pong Points Grade <Numeric>', 'Pong', 'Pong Points Grade <Numeric>'],
    ['Username,Pong [Total Pts: 5 Score] |1', 'Pong', 'Pong [Total Pts: 5 Score] |1'],
  ])('of %s for the rubric %s is %s', (header, rubricName, title) => {
    expect(pick(header, { rubricName })).toBe(title);
  });

  test.each([
    ['pong proposal', 'Pong Proposal (1)'],
    ['essay (3)', 'Essay (3)'],
  ])('that is chosen as %j is %s, whatever the rubric', (chosen, title) => {
    expect(pick(CANVAS, { chosen, rubricName: 'Frogger' })).toBe(title);
  });

  test.each([
    ['Pong', /no column called "Pong".*"Pong Proposal \(1\)", .*"Frogger \(4\)"\.$/],
    ['Essay', /several columns.*: "Essay \(2\)", "Essay \(3\)"\.$/],
  ])('that is chosen as %j is refused, with those that there are', (chosen, message) => {
    expect(() => pick(CANVAS, { chosen, rubricName: 'Frogger' })).toThrow(message);
  });
});

test.each([
  ['100.00', 15, 13.5, '90'],
  ['10', 3, 1, '3.33'],
  ['10', 10, 1.005, '1.01'],
  ['"1,000.00"', 15, 12, '800'],
  ['"1.000,00"', 15, 12, '800'],
])('in a column out of %s, a rubric out of %d turns %d into %s', (most, outOf, total, value) => {
  const text = `Student,ID,Frogger (1)\nPoints Possible,,${most}\nAnn,1,`;
  const { filled, todo } = fill(text, [canvas('1', 'ann', total)], outOf);
  expect([filled.map((each) => each.value), todo]).toEqual([[value], {}]);
});

test.each(['', '0.00'])('a column out of %j takes totals unscaled, and says so', (most) => {
  const text = `Student,ID,Frogger (1)\nPoints Possible,,${most}\nAnn,1,`;
  const { rows, todo } = fill(text, [canvas('1', 'ann', 12)]);
  expect([rows[2], todo]).toEqual(['Ann,1,12', { 'no-maximum': [] }]);
});

test.each(['canvas', 'brightspace', 'moodle', 'blackboard'])(
  'a student who is listed from a %s row is matched to it, and a line of totals is nobody',
  (lms) => {
    const gradebook = readGradebook(Buffer.from(`${sample(lms)}Total,,,,\n`));
    const { absent } = matchStudents(gradebook, []);
    const listed = absent.map(({ key }) => ({ key, name: 'Someone' }));
    const { matched } = matchStudents(gradebook, listed);
    expect(matched.map(({ rows }) => rows)).toEqual(absent.map((row) => [row]));
    expect(absent).toHaveLength(lms === 'canvas' ? 6 : 7);
  },
);

test.each([
  ['', /not a CSV export/],
  ['PK\x03\x04', /workbook/],
  ['Student,ID,Section\nA,1,x', /no column for points/],
  ['Student,ID,F (1)\n"A,1,\nB,2,', /quote out of place in row 2/],
  ['Student,ID,F (1)\nLee, Ann,1,5', /more cells in row 2/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readGradebook(Buffer.from(text))).toThrow(cause);
});

test('whatever its cells hold, the copy has only the marked students, with their marks', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a é,;\t"\n\r😀') });
  const form = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n'),
    quotes: fc.boolean(),
  });
  const mark = fc.option(fc.nat(100), { nil: undefined });
  fc.assert(
    fc.property(fc.array(fc.tuple(cell, cell, mark), { minLength: 1 }), form, (rows, config) => {
      const text = Papa.unparse(
        [
          ['Student', 'ID', 'Frogger (1)', 'Notes'],
          ...rows.map(([name, note], n) => [name, `${n}`, '', note]),
        ],
        config,
      );
      const marks = rows.map(([, , total], n) => canvas(`${n}`, '', total));
      const copy = fill(text, marks).bytes.toString();
      const { delimiter } = config;
      expect(Papa.parse(copy, { delimiter, newline: '\r\n', skipEmptyLines: true }).data).toEqual([
        ['Student', 'ID', 'Frogger (1)'],
        ...rows.flatMap(([name, , total], n) =>
          total === undefined ? [] : [[name.trim(), `${n}`, `${total}`]],
        ),
      ]);
    }),
    SEEDED,
  );
});
