import { groupBy } from '../../../../common/group-by';
import { timesOf } from './dates';
import { ownName, readTitles, type Format } from './format';

/** A year and a time, in whichever language and order. */
const DATE = /^(?=.*(?<!\d)20\d\d(?!\d))(?=(?:\D*\d){8})(?!.*\.[a-z][a-z\d]{1,4}$)/i;

export interface BrightspaceTitle {
  id: string;
  name: string;
  date: string;
  /** Where the download has no folders. */
  file?: string;
}

/** `USERID-FOLDERID - [username - ]First Last - Jan 5, 2026 1159 PM[ - name.zip]` */
export function readBrightspaceTitle(title: string): BrightspaceTitle | undefined {
  const [, id, rest] = /^(\d+)-\d+ - (.+)$/s.exec(title) ?? [];
  if (id === undefined || rest === undefined) return undefined;
  const fields = rest.split(' - ');
  const at = fields.findIndex((field, index) => index > 0 && DATE.test(field));
  const file = fields.slice(Math.max(at, 0) + 1).join(' - ') || undefined;
  return { id, name: fields[Math.max(at - 1, 0)]?.trim() ?? id, date: fields[at] ?? '', file };
}

export const brightspace: Format = {
  lms: 'Brightspace',
  authors(uploads) {
    const titles = readTitles(uploads, readBrightspaceTitle);
    const times = timesOf(titles.map(({ date }) => date));
    const latestFirst = titles.toSorted(
      (a, b) =>
        (times.get(b.date) ?? 0) - (times.get(a.date) ?? 0) ||
        b.date.localeCompare(a.date, 'en', { numeric: true }),
    );
    return groupBy(latestFirst, ({ id }) => id).map((theirs) => ({
      key: theirs[0].id,
      name: theirs[0].name,
      id: theirs[0].id,
      uploads: theirs.map(({ upload }) => upload),
      attempts: groupBy(theirs, ({ date }) => date).map((same) => ({
        id: String(times.get(same[0].date) ?? same[0].date),
        label: same[0].date.replace(/(\d)(\d\d)(\s*[ap]\.?\s?m\.?)$/i, '$1:$2$3'),
        parts: same.map(({ upload, file }) => ({ ...upload, name: file ?? ownName(upload) })),
        notes: [],
      })),
    }));
  },
};
