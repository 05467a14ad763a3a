import type { Person } from '../../../common/students';
import { lmsKey, type Lms } from '../adapter';
import { tidy, type Headings, type Layout } from './layout';

/** The tidied headings of the columns that say who a student is. */
const IDENTITY = {
  fullName: /^(student|full ?name|name)$/,
  firstName: /^first ?name$/,
  lastName: /^(last ?name|surname)$/,
  login: /^(sis login id|username)$/,
  studentNumber: /^(sis user id|org ?defined ?id|id number|student id)$/,
  email: /^email( address)?$/,
  otherId: /^(id|identifier|integration id)$/,
};

/** One student's row. Its name is empty where the export has none. */
export interface GradebookRow extends Person {
  /** The same in a later export. It is the student's key in the download, where the ids allow. */
  key: string;
  /** As a spreadsheet numbers it. */
  number: number;
  /** The id that this LMS's download gives the student, if the export has it. */
  downloadId?: string;
  /** Every id, login and address in the row. */
  ids: string[];
  group?: string;
  isLocked: boolean;
  isTestStudent: boolean;
  cells: string[];
}

export function isIdentity(heading: string): boolean {
  return Object.values(IDENTITY).some((pattern) => pattern.test(heading));
}

/** @param firstNumber That of the row under the header. */
export function studentRows(
  lms: Lms,
  layout: Layout,
  { header, below }: Headings,
  firstNumber: number,
): GradebookRow[] {
  const identityOf = (cells: string[]): string[] =>
    cells.filter((cell, column) => cell && isIdentity(header[column] ?? ''));
  const saysMore = below.some((cells) => identityOf(cells).length > 1);
  return below.flatMap((cells, index) => {
    const under = (heading: RegExp): string | undefined =>
      cells
        .filter((_, column) => heading.test(header[column] ?? ''))
        // Brightspace puts # before each id, so that Excel keeps its zeros.
        .map((value) => value.replace(/^#/, ''))
        .find(Boolean);
    const name =
      under(IDENTITY.fullName) ??
      [under(IDENTITY.firstName), under(IDENTITY.lastName)].join(' ').trim();
    const studentNumber = under(IDENTITY.studentNumber);
    const [login, email] = [under(IDENTITY.login), under(IDENTITY.email)];
    const others = cells.filter((_, column) => IDENTITY.otherId.test(header[column] ?? ''));
    const ids = [studentNumber, login, email, ...others].flatMap((id) => (id ? [id] : []));
    const isHeading =
      (layout.headerRows?.includes(cells) ?? false) ||
      cells.every((cell, column) => tidy(cell) === header[column]);
    const downloadId = layout.downloadId?.(cells);
    const [first = '', ...more] = identityOf(cells);
    // Such as "Total", which someone has added at the foot.
    const isNote = saysMore && more.length === 0 && !downloadId && !first.startsWith('#');
    if (isHeading || isNote || (!name && ids.length === 0)) return [];

    // The download of group work is keyed by the groups' ids, which may equal the students'.
    const sharedId = layout.group === undefined ? downloadId : undefined;
    return {
      key: lmsKey(lms, sharedId ?? `row:${downloadId ?? ids[0] ?? name}`),
      number: firstNumber + index,
      ...{ name, login, studentNumber, email, downloadId, ids, cells },
      group: cells[layout.group ?? -1],
      isLocked: tidy(cells[layout.mayChange ?? -1] ?? '') === 'no',
      isTestStudent: [name, login ?? ''].some((text) => layout.testStudent?.test(text)),
    };
  });
}
