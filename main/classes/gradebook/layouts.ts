import { plainText } from '../../../common/text/plain-text';
import type { Lms } from '../../submissions/class/entry';

/** A column that marks can go in. */
export interface Column {
  /** As the header has it. */
  title: string;
  index: number;
  outOf?: number;
}

/** Where one LMS's export keeps things. */
export interface Layout {
  lms: Lms;
  columns: Column[];
  /** The column of the id that the same LMS's download gives a student, if the export has it. */
  downloadId?: number;
  /** A column that says "No" where a mark may not be changed. */
  mayChange?: number;
}

/** @param header Tidied by `tidy`. */
type Recognise = (header: string[], titles: string[], below: string[][]) => Layout | undefined;

export const POINTS_POSSIBLE = 'points possible';

export function tidy(heading: string): string {
  return plainText(heading.replaceAll('_', ' '));
}

/** A number with a decimal point or comma. */
export function numberIn(text = ''): number | undefined {
  return /^\d+([.,]\d+)?$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}

function columnsWhere(titles: string[], isWanted: (index: number) => boolean): Column[] {
  return titles.map((title, index) => ({ title, index })).filter(({ index }) => isWanted(index));
}

function indexOf(header: string[], pattern: RegExp): number | undefined {
  const index = header.findIndex((heading) => pattern.test(heading));
  return index < 0 ? undefined : index;
}

const canvas: Recognise = (header, titles, below) => {
  if (!header.includes('id') || !header.some((each) => /^(student|lastname)$/.test(each))) return;
  const points = below.find((row) => row.some((cell) => tidy(cell) === POINTS_POSSIBLE)) ?? [];
  const isAssignment = (index: number): boolean =>
    /\(\d+\)$/.test(header[index] ?? '') || numberIn(points[index]) !== undefined;
  const columns = columnsWhere(titles, isAssignment).map((column) => ({
    ...column,
    outOf: numberIn(points[column.index]),
  }));
  return { lms: 'Canvas', columns, downloadId: header.indexOf('id') };
};

const brightspace: Recognise = (header, titles) => {
  const columns = columnsWhere(titles, (index) =>
    / points grade( ?<.*>)?$/.test(header[index] ?? ''),
  );
  if (columns.length === 0 && !header.includes('end-of-line indicator')) return;
  const outOf = (title: string): number | undefined =>
    numberIn(/MaxPoints:\s*([\d.,]+)/i.exec(title)?.[1]);
  return {
    lms: 'Brightspace',
    columns: columns.map((each) => ({ ...each, outOf: outOf(each.title) })),
  };
};

/** One assignment's "grading worksheet". */
const moodleWorksheet: Recognise = (header, titles, below) => {
  if (!header.includes('identifier') || !header.includes('grade')) return;
  const maxima = below.map((row) => numberIn(row[header.indexOf('maximum grade')]));
  const outOf = maxima.find((maximum) => maximum !== undefined);
  return {
    lms: 'Moodle',
    columns: columnsWhere(titles, (index) => header[index] === 'grade').map((each) => ({
      ...each,
      outOf,
    })),
    downloadId: header.indexOf('identifier'),
    mayChange: indexOf(header, /^grade can be changed$/),
  };
};

/** The whole course's grades. */
const moodleExport: Recognise = (header, titles) => {
  const isReal = (heading = ''): boolean => heading.endsWith('(real)');
  if (!header.some(isReal)) return;
  const isItem = (index: number): boolean =>
    isReal(header[index]) && !/^[^:]* total \(real\)$/.test(header[index] ?? '');
  return { lms: 'Moodle', columns: columnsWhere(titles, isItem) };
};

/** The layout of which a row is the header, if it is one. */
export function layoutOf(titles: string[], below: string[][]): Layout | undefined {
  const header = titles.map(tidy);
  for (const recognise of [canvas, brightspace, moodleWorksheet, moodleExport]) {
    const layout = titles.length > 1 ? recognise(header, titles, below) : undefined;
    if (layout) return layout;
  }
  return undefined;
}
