import { plainText } from '../../../common/text/plain-text';

/** A column that marks can go in. */
export interface Column {
  /** As the header has it. */
  title: string;
  /** The assignment's name, without what the LMS adds to it. */
  name: string;
  index: number;
  /** Absent where the export does not say. */
  outOf?: number;
}

/** A row that may be a gradebook's header. */
export interface Headings {
  titles: string[];
  /** The titles, tidied by `tidy`. */
  header: string[];
  below: string[][];
}

/** Where one LMS's export keeps things, and what its import takes. Numbers are of columns. */
export interface Layout {
  columns: Column[];
  /** The export is of one assignment, so there is no column to choose. */
  isOneAssignment?: boolean;
  /** The tidied headings that the import needs, besides those that say who a student is. */
  required?: RegExp;
  /** Rows that the import needs under the header. */
  headerRows?: string[][];
  /** Finds in a row the id that the same LMS's download gives a student. */
  downloadId?(cells: string[]): string | undefined;
  /**
   * What it means when that id leads to a row with quite another name: that the download names a
   * group and gives one member's id, or that the id is not this row's at all.
   */
  otherNameMeans?: 'group' | 'stranger';
  /** Names the student's group, where the assignment is group work. */
  group?: number;
  /** Says "No" where a mark may not be changed. */
  mayChange?: number;
  /** Takes feedback, as HTML. */
  comments?: number;
  /** Matches the name or login of the made-up student as whom a teacher previews the course. */
  testStudent?: RegExp;
  /** What is written to excuse a student, where an import can. */
  excused?: string;
  /** What the import does with a mark above the maximum, unless it takes it. */
  aboveMaximum?: 'skipped' | 'capped';
  /** The import takes only the words of a scale, and no number. */
  isScale?: boolean;
}

export function tidy(heading: string): string {
  return plainText(heading.replaceAll('_', ' '));
}

/** A number with a decimal point or comma, whose thousands may be set apart by the other. */
export function numberIn(text = ''): number | undefined {
  if (/^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return Number(text.replaceAll(',', ''));
  if (!/^\d+([.,]\d+)?$|^\d{1,3}(\.\d{3})+,\d+$/.test(text)) return undefined;
  return Number(text.replace(/\.(?=.*,)/g, '').replace(',', '.'));
}

/** The columns whose titles match a pattern, which captures their `name` and perhaps `outOf`. */
export function columnsTitled(titles: string[], pattern: RegExp): Column[] {
  return titles.flatMap((title, index) => {
    const { name, outOf } = pattern.exec(title.replace(/\s+/g, ' '))?.groups ?? {};
    return name ? [{ title, name: name.trim(), index, outOf: numberIn(outOf) }] : [];
  });
}

export function indexOf(header: string[], heading: string): number | undefined {
  return header.includes(heading) ? header.indexOf(heading) : undefined;
}
