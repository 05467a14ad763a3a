import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { readClass } from '../../../../main/submissions/class/read-class';
import { columnFor, fillGradebook, matchStudents, readGradebook } from '../../../../main/lms';
import { SAMPLE_CLASS, writeDownload } from '../../../support/downloads';
import { SEEDED } from '../../../support/seeded';
import { folderWith } from '../submissions/scratch';

const sample = (lms) =>
  readFileSync(path.join(__dirname, `../../../fixtures/gradebooks/${lms}.csv`), 'utf8');
const canvas = (key, name, total?) => ({ key: `canvas:${key}`, id: key, name, total });
const named = (name, id?) => ({ key: name, name, id });

function fill(content: string | Buffer, students) {
  const gradebook = readGradebook(Buffer.from(content));
  return fillGradebook(gradebook, columnFor(gradebook, ['frogger']), students);
}

describe.each(['canvas', 'brightspace', 'moodle'] as const)('a %s gradebook', (lms) => {
  test.each([lms, 'plain'] as const)('takes the marks of a %s download', async (kind) => {
    const handIns = SAMPLE_CLASS.map((each) => ({
      ...each,
      folder: undefined,
      files: { 'a.zip': '' },
    }));
    const { entries } = await readClass([writeDownload(kind, folderWith({}), handIns)]);
    const students = entries.map(({ key, student }, n) => ({ key, ...student, total: 71.5 + n }));
    const { bytes, filled, absent } = fill(sample(lms), students);
    const rows = bytes
      .toString()
      .split('\n')
      .filter((row) => /,7\d\.5,/.test(row));
    expect(rows).toEqual(
      SAMPLE_CLASS.map(({ last }, n) => expect.stringMatching(`${last}.*,${71.5 + n},`)),
    );
    expect(bytes.toString().replace(/,7\d\.5,/g, ',,')).toBe(sample(lms));
    expect([filled.length, absent.length]).toEqual([6, 1]);
    expect(columnFor(readGradebook(bytes), ['Frogger']).outOf).toBe(100);
  });
});

const EXCEL = 'Student;ID;Frogger (1)\r\nPoints Possible;;20,5\r\nBirch, Björn;7;';

test.each<[string, (text: string) => Buffer]>([
  ['UTF-8 with a byte order mark', (text) => Buffer.from(`\ufeff${text}`)],
  ['Windows-1252', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16 with tabs', (text) => Buffer.from(`\ufeff${text.replaceAll(';', '\t')}`, 'utf16le')],
  ['a title above', (text) => Buffer.from(`sep=;\nMarks\n\n${text}`)],
])('a gradebook saved again as %s is filled in its own form', (_, save) => {
  const { bytes } = fill(save(EXCEL), [{ ...named('Björn Birch'), total: 12.25 }]);
  expect(bytes).toEqual(save(`${EXCEL}12,25`));
});

test('a mark that is there is replaced openly, and an excuse or an open line leaves it', () => {
  const rows = 'Student,ID,Frogger (1)\nA,1,5\nB,2,EX\nC,3,6\nD,4,7.00\nE,5';
  const totals = [0, 9, undefined, 7, 8];
  const result = fill(
    rows,
    totals.map((total, n) => canvas(String(n + 1), 'x', total)),
  );
  expect(result.bytes.toString()).toBe(
    'Student,ID,Frogger (1)\nA,1,0\nB,2,EX\nC,3,6\nD,4,7.00\nE,5,8',
  );
  expect(result).toMatchObject({ replaced: [{ was: '5' }], locked: [{ id: '2' }] });
});

test.each([
  ['by id, though the name has changed', [canvas('1', 'kimann')], 'matched'],
  ['with the name of a row that has another id', [canvas('9', 'foxbo')], 'unmatched'],
  ['with a namesake', [named('Ann Lee')], 'ambiguous'],
  ['with a namesake and an id', [named('Ann Lee', '2')], 'matched'],
  ["whose id is a stranger's by chance", [named('Cy Gray', '3')], 'unmatched'],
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

test('of several columns, none is guessed', () => {
  const gradebook = readGradebook(
    Buffer.from(
      'First name,Surname,Assignment: Frog (Real),Assignment: Frog 2 (Real),Course total (Real)',
    ),
  );
  expect(gradebook.columns).toHaveLength(2);
  const chosen = ['frog', 'Frog 2', 'assignment', 'Memory'].map((name) =>
    columnFor(gradebook, [name]),
  );
  expect(chosen.map((column) => column?.index)).toEqual([2, 3, undefined, undefined]);
});

test.each([
  ['', /not a CSV export/],
  ['PK\x03\x04', /workbook/],
  ['Student,ID,Section\nA,1,x', /no column for points/],
  ['Student,ID,F (1)\n"A,1,\nB,2,', /quote out of place in row 2/],
  ['Student,ID,F (1)\nLee, Ann,1,5', /more cells in row 2/],
])('%j is refused with its cause', (text, cause) => {
  expect(() => readGradebook(Buffer.from(text))).toThrow(cause);
});

test("whatever its cells hold, only the students' marks change", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a é,;\t"\n\r=😀') });
  const form = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    newline: fc.constantFrom('\n', '\r\n'),
    quotes: fc.boolean(),
  });
  const rows = fc.array(fc.tuple(cell, cell, fc.nat(100)), { minLength: 1 });
  fc.assert(
    fc.property(rows, form, (students, config) => {
      const save = (isMarked: boolean) =>
        Papa.unparse(
          [
            ['Student', 'ID', 'Frogger (1)', 'Notes'],
            ...students.map(([name, note, mark], n) => [
              name,
              `${n}`,
              isMarked ? `${mark}` : '',
              note,
            ]),
          ],
          config,
        );
      const marks = students.map(([, , mark], n) => canvas(`${n}`, '', mark));
      expect(fill(save(false), marks).bytes.toString()).toBe(save(true));
    }),
    SEEDED,
  );
});
