import { readFileSync, statSync } from 'node:fs';
import { quotePath } from '../../../common/text/wording';
import { UsageError } from '../../../common/usage-error';
import { causeOf, codeOf } from '../../storage/failures';
import type { Lms } from '../adapter';
import { ADAPTERS } from '../adapters';
import { tidy, type Column, type Headings, type Layout } from './layout';
import { studentRows, type GradebookRow } from './rows';
import { parseSheet, type SheetForm } from './sheet';

const LARGEST_GRADEBOOK_MB = 10;
const DELIMITERS = [',', ';', '\t'];
/** People put a title above the header. */
const MOST_ROWS_ABOVE = 20;

export interface Gradebook {
  lms: Lms;
  /** Those that marks can go in. Never empty. */
  columns: Column[];
  rows: GradebookRow[];
  /** Every column's. */
  titles: string[];
  layout: Layout;
  form: SheetForm;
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

/** @throws UsageError */
export function readGradebook(bytes: Buffer, subject = 'The gradebook'): Gradebook {
  const refusal = (cause: string): UsageError => new UsageError(`${subject} ${cause}.`);
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString('hex', 0, 4))) {
    throw refusal('is a workbook or a zip. Export or save it as CSV');
  }
  for (const delimiter of DELIMITERS) {
    const { form, rows: sheet, brokenRow } = parseSheet(bytes, delimiter);
    for (const [at, titles] of sheet.slice(0, MOST_ROWS_ABOVE).entries()) {
      const headings = { titles, header: titles.map(tidy), below: sheet.slice(at + 1) };
      const [found] = titles.length > 1 ? layoutsOf(headings) : [];
      if (!found) continue;
      if (brokenRow) throw refusal(`has a quote out of place in row ${brokenRow}`);
      const { lms, layout } = found;
      if (layout.columns.length === 0) {
        throw refusal(`has no column for points. Add the assignment in ${lms}, and export again`);
      }
      const rows = studentRows(lms, layout, headings, at + 2);
      const long = rows.find(({ cells }) => cells.slice(titles.length).some(Boolean));
      if (long) throw refusal(`has more cells in row ${long.number} than in its header`);
      const decimalMark = decimalMarkIn(headings.below, delimiter);
      return { lms, columns: layout.columns, rows, titles, layout, form, decimalMark };
    }
  }
  throw refusal(
    'is not a CSV export of Canvas, Brightspace, Moodle or Blackboard with its headings in English',
  );
}

function layoutsOf(headings: Headings): Pick<Gradebook, 'lms' | 'layout'>[] {
  return Object.values(ADAPTERS).flatMap((adapter) => {
    const layout = adapter.layout?.(headings);
    return layout ? [{ lms: adapter.lms, layout }] : [];
  });
}

/** As the file's own numbers have it. Excel separates with semicolons where the comma is taken. */
function decimalMarkIn(rows: string[][], delimiter: string): '.' | ',' {
  const sample = rows.flat().find((value) => /^\d+[.,]\d{1,2}$/.test(value));
  return (sample?.includes(',') ?? delimiter === ';') ? ',' : '.';
}
