import { groupBy } from '../../../../common/group-by';
import { listed } from '../../../../common/text/wording';
import { folded, withoutCopyNumber } from '../../files';
import { readTitles, type Author, type Format, type Upload } from './format';

/** `lastfirst_[LATE_]USERID_FILEID_name.zip`, or `…_USERID_link.html`. Anonymous ones have no name. */
const TITLE =
  /^(?:(?<name>(?!LATE_anon_).+?)_)??(?<late>LATE_|(?<=_)late_)?(?<id>[1-9]\d*|anon_[A-Za-z\d]{5})_(?:(?<fileId>[1-9]\d*)_(?<file>.+)|(?:link|text)\.html)$/su;
const WHOLE_GAME = /\.zip$|^index\.html?$/i;

export interface CanvasTitle {
  name: string;
  id: string;
  late: boolean;
  /** Rises with each upload. A link or a text has none. */
  fileId?: string;
  file?: string;
}

type Titled = CanvasTitle & { upload: Upload };

export function readCanvasTitle(title: string): CanvasTitle | undefined {
  const { name, late, id, fileId, file } = TITLE.exec(title)?.groups ?? {};
  if (id === undefined || (name === undefined && !id.startsWith('anon_'))) return undefined;
  return { name: name ?? id, id, late: late !== undefined, fileId, file };
}

export const canvas: Format = {
  lms: 'Canvas',
  authors(uploads) {
    const students = groupBy(readTitles(uploads, readCanvasTitle), ({ id }) => id);
    // Such as ann_2026_11_5.zip and bob_2026_11_5.zip, which are dates and not ids.
    const isShared = (titles: Titled[]): boolean => groupBy(titles, ({ name }) => name).length > 1;
    if (students.filter(isShared).length * 2 > students.length) return [];
    return students.map((titles) => ({
      key: titles[0].id,
      name: titles[0].name,
      id: titles[0].id,
      uploads: titles.map(({ upload }) => upload),
      attempts: splitIntoAttempts(withoutUnpacked(titles)).map(attemptOf).reverse(),
    }));
  },
};

/** A grader who has looked into a zip leaves a folder of the same name beside it. */
function withoutUnpacked(titles: Titled[]): Titled[] {
  return groupBy(titles, ({ fileId, upload }) => fileId ?? upload.path).map(
    (same) => same.find(({ upload }) => !upload.isFolder) ?? same[0],
  );
}

/** A download has only the latest attempt, but one unpacked over another has several. */
function splitIntoAttempts(titles: Titled[]): Titled[][] {
  const stem = ({ file = '' }: Titled): string => folded(withoutCopyNumber(file));
  const games = titles.map(stem).filter((name) => WHOLE_GAME.test(name));
  // Otherwise level.js and level-1.js are simply two files.
  const wasHandedInAgain = new Set(games).size < games.length;
  const attempts: Titled[][] = [];
  for (const title of titles.toSorted(byAge)) {
    const last = attempts.at(-1);
    const isRepeat = wasHandedInAgain && last?.some((other) => stem(other) === stem(title));
    if (last?.[0]?.late === title.late && !isRepeat) last.push(title);
    else attempts.push([title]);
  }
  return attempts;
}

function byAge(a: Titled, b: Titled): number {
  return Number(a.late) - Number(b.late) || Number(a.fileId ?? 0) - Number(b.fileId ?? 0);
}

function attemptOf(titles: Titled[]): Author['attempts'][number] {
  const files = titles.filter(({ file }) => file !== undefined).reverse();
  const parts = files.map(({ upload, file = '' }) => ({
    ...upload,
    name: /^index-\d+\.html?$/i.test(file) ? withoutCopyNumber(file) : file,
  }));
  return {
    id: files[0]?.fileId ?? 'text',
    label: listed(files.map(({ file = '' }) => file)) || 'A link or text',
    late: titles[0]?.late,
    parts,
    notes: titles
      .filter(({ file }) => file === undefined)
      .map(({ upload }) => ({ ...upload, name: 'text.html' })),
  };
}
