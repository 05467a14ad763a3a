import { readFileSync, statSync } from 'node:fs';
import { quotePath } from '../../../common/text/wording';
import { UsageError } from '../../../common/usage-error';
import type { Lms } from '../../submissions/class/entry';
import { causeOf, codeOf } from '../../storage/failures';
import { layoutOf, POINTS_POSSIBLE, tidy, type Column, type Layout } from './layouts';
import { parseSheet, textOf, type Cell, type SheetText } from './sheet';

export const LARGEST_GRADEBOOK_MB = 10;
const DELIMITERS = [',', ';', '\t'];
/** People put a title above the header. */
const MOST_ROWS_ABOVE = 20;
const FULL_NAME = /^(student|full ?name|name)$/;
const FIRST_NAME = /^first ?name$/;
const LAST_NAME = /^(last ?name|surname)$/;
const IDENTIFIER =
  /^(id|identifier|sis (user|login) id|integration id|org ?defined ?id|username|id number|email( address)?)$/;

/** One student's row. */
export interface GradebookRow {
  /** As a spreadsheet numbers it. */
  number: number;
  /** Empty where the export has none. */
  name: string;
  /** The id that this LMS's download gives the student, if the export has it. */
  downloadId?: string;
  /** Every id, login and address in the row. */
  ids: string[];
  isLocked: boolean;
  cells: Cell[];
}

export interface Gradebook extends SheetText {
  lms: Lms;
  /** Those that marks can go in. Never empty. */
  columns: Column[];
  rows: GradebookRow[];
  delimiter: string;
  decimalMark: '.' | ',';
}

/** @throws UsageError */
export function loadGradebook(file: string): Gradebook {
  const subject = `The gradebook ${quotePath(file)}`;
  try {
    const stats = statSync(file);
    if (!stats.isFile()) throw new UsageError(`${subject} is not a file.`);
    if (stats.size > LARGEST_GRADEBOOK_MB * 1e6) {
      throw new UsageError(`${subject} is larger than ${LARGEST_GRADEBOOK_MB} MB, the limit.`);
    }
    return readGradebook(readFileSync(file), subject);
  } catch (error: unknown) {
    if (error instanceof UsageError) throw error;
    const cause =
      codeOf(error) === 'ENOENT' ? 'does not exist' : `cannot be read: ${causeOf(error)}`;
    throw new UsageError(`${subject} ${cause}.`);
  }
}

/** Reads an export of Canvas, Brightspace or Moodle. @throws UsageError */
export function readGradebook(bytes: Buffer, subject = 'The gradebook'): Gradebook {
  const refusal = (cause: string): UsageError => new UsageError(`${subject} ${cause}.`);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) {
    throw refusal('is a workbook or a zip. Export or save it as CSV');
  }
  const source = textOf(bytes);
  for (const delimiter of DELIMITERS) {
    const { rows: cells, brokenRow } = parseSheet(source.text, delimiter);
    const values = cells.map((row) => row.map(({ value }) => value));
    for (const [at, titles] of values.slice(0, MOST_ROWS_ABOVE).entries()) {
      const layout = layoutOf(titles, values.slice(at + 1));
      if (!layout) continue;
      if (brokenRow) throw refusal(`has a quote out of place in row ${brokenRow}`);
      const { lms, columns } = layout;
      if (columns.length === 0) {
        throw refusal(`has no column for points. Add the assignment in ${lms}, and export again`);
      }
      const rows = studentRows(cells, at, layout);
      const long = rows.find((row) => row.cells.slice(titles.length).some(({ value }) => value));
      if (long) throw refusal(`has more cells in row ${long.number} than in its header`);
      const decimalMark = decimalMarkIn(values.slice(at + 1), delimiter);
      return { ...source, lms, columns, rows, delimiter, decimalMark };
    }
  }
  throw refusal(
    'is not a CSV export of Canvas, Brightspace or Moodle with its headings in English',
  );
}

function studentRows(sheet: Cell[][], headerAt: number, layout: Layout): GradebookRow[] {
  const header = (sheet[headerAt] ?? []).map(({ value }) => tidy(value));
  return sheet.flatMap((cells, index) => {
    const under = (heading: RegExp): string[] =>
      cells.filter((_, column) => heading.test(header[column] ?? '')).map(({ value }) => value);
    const at = (column = -1): string => cells[column]?.value ?? '';
    const [name = [...under(FIRST_NAME), ...under(LAST_NAME)].join(' ').trim()] = under(FULL_NAME);
    // Brightspace puts # before each, so that Excel keeps its zeros.
    const ids = under(IDENTIFIER)
      .map((id) => id.replace(/^#/, ''))
      .filter(Boolean);
    const isHeading = tidy(name) === POINTS_POSSIBLE || FULL_NAME.test(tidy(name));
    if (index <= headerAt || isHeading || (!name && ids.length === 0)) return [];
    // Moodle's is "Participant 123".
    const [downloadId] = /\d+(?=([.,]0+)?$)/.exec(at(layout.downloadId)) ?? [];
    const isLocked = tidy(at(layout.mayChange)) === 'no';
    return [{ number: index + 1, name, downloadId, ids, isLocked, cells }];
  });
}

/** As the file's own numbers have it. Excel separates with semicolons where the comma is taken. */
function decimalMarkIn(rows: string[][], delimiter: string): '.' | ',' {
  const sample = rows.flat().find((value) => /^\d+[.,]\d{1,2}$/.test(value));
  return (sample?.includes(',') ?? delimiter === ';') ? ',' : '.';
}
