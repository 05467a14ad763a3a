import { SEVERITIES } from '../../../common/findings';
import { oneLine } from '../../../common/text/one-line';
import type { Row } from './row';

const HEADINGS = [
  ...['submission', 'verdict', 'faults', 'warnings', 'not checked'],
  ...['sound', 'rules broken', 'first fault', 'report'],
];
const STUDENT_HEADINGS = ['student', 'id', 'late', 'attempt'];
/** Without it, Excel misreads accents. */
const BYTE_ORDER_MARK = '\uFEFF';

/** index.csv */
export function classCsv(rows: Row[]): string {
  return csvOf([
    [...HEADINGS, ...STUDENT_HEADINGS],
    ...rows.map((row) => [...cellsOf(row), ...studentCellsOf(row)]),
  ]);
}

/** Text in it stays text in a spreadsheet. */
export function csvOf(table: (string | number)[][]): string {
  const lines = table.map((cells) => `${cells.map(cell).join(',')}\r\n`);
  return BYTE_ORDER_MARK + lines.join('');
}

function studentCellsOf({ student, attempt }: Row): string[] {
  const { name = '', id = '', late } = student ?? {};
  const lateness = late ? 'yes' : 'no';
  const which = attempt ? `${attempt.number} of ${attempt.of}` : '';
  return [name, id, late === undefined ? '' : lateness, which];
}

function cellsOf({ name, folder, outcome }: Row): string[] {
  if (!outcome) return [name, 'waiting', ...HEADINGS.slice(2).map(() => '')];
  const { verdict, findings, soundHeard } = outcome;
  const bySeverity = SEVERITIES.map((kind) => findings.filter(({ severity }) => severity === kind));
  const [faults = []] = bySeverity;
  return [
    name,
    verdict,
    ...bySeverity.map(({ length }) => String(length)),
    soundHeard ? 'heard' : 'not checked',
    [...new Set(faults.map(({ rule }) => rule))].join(' '),
    faults[0]?.message ?? '',
    `${folder}/index.html`,
  ];
}

/**
 * An apostrophe keeps a spreadsheet from running text as a formula. Where the list separator is
 * a semicolon, a cell may begin after one too.
 */
function cell(value: string | number): string {
  if (typeof value === 'number') return String(value);
  const inert = oneLine(value).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
  return /[",;]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
