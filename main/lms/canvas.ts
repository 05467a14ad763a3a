import { groupBy, type Group } from '../../common/group-by';
import { listed } from '../../common/text/wording';
import type { Adapter } from './adapter';
import { numberIn, tidy, type Headings, type Layout } from './gradebook/layout';
import { readTitles, type HandIn, type Upload } from './uploads';

/** `lastfirst_[LATE_]USERID_FILEID_name.zip`, or `…_USERID_link.html`. Anonymous ones have no name. */
const TITLE =
  /^(?:(?<name>(?!LATE_anon_).+?)_)??(?<late>LATE_|(?<=_)late_)?(?<id>[1-9]\d*|anon_[A-Za-z\d]{5})_(?:(?<fileId>[1-9]\d*)_(?<file>.+)|(?:link|text)\.html)$/su;
/** `last_firstUSERID_question_QUESTIONID_FILEID_name.zip`, for a file uploaded in a quiz. */
const QUIZ_TITLE =
  /^(?<name>\D*)(?<id>[1-9]\d*)_question_(?<question>\d+)_(?<fileId>\d+)_(?<file>.+)$/su;
/** Canvas numbers a name that the student has used before, and after `-7` adds a UUID instead. */
const COPY_NUMBER = /-(\d{1,3}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=(\.\w+)+$)/;
const WHOLE_GAME = /\.zip$|^index\.html?$/i;

export interface CanvasTitle {
  name: string;
  id: string;
  late: boolean;
  /** Rises with each upload. A link or a text has none. */
  fileId?: string;
  file?: string;
  /** The id of the quiz question that it answers. */
  question?: string;
}

type Titled = CanvasTitle & { upload: Upload };

/** `game.js`, for `game-1.js`. */
export function withoutCopyNumber(name: string): string {
  return name.replace(COPY_NUMBER, '');
}

export function readCanvasTitle(title: string): CanvasTitle | undefined {
  const quiz = QUIZ_TITLE.exec(title)?.groups;
  if (quiz?.id) {
    // A name in another script than Latin is left out.
    const name = (quiz.name ?? '').replace(/[_-]/g, '') || quiz.id;
    return { ...quiz, name, id: quiz.id, late: false };
  }
  const { name, late, id, fileId, file } = TITLE.exec(title)?.groups ?? {};
  if (id === undefined || (name === undefined && !id.startsWith('anon_'))) return undefined;
  return { name: name ?? id, id, late: late !== undefined, fileId, file };
}

export const canvas: Adapter = {
  lms: 'Canvas',
  authors(uploads) {
    const students = groupBy(readTitles(uploads, readCanvasTitle), ({ id }) => id);
    // Such as ann_2026_11_5.zip and bob_2026_11_5.zip, which are dates and not ids.
    const isShared = (titles: Titled[]): boolean => groupBy(titles, ({ name }) => name).length > 1;
    if (students.filter(isShared).length * 2 > students.length) return [];
    return students.map((titles) => {
      const [{ name, id }] = titles;
      const former = formerQuizReading(titles, students.length);
      return {
        key: id,
        formerKeys: former?.keys,
        student: { name, id, anonymous: id.startsWith('anon_') || undefined },
        uploads: titles.map(({ upload }) => upload),
        attempts: splitIntoAttempts(withoutUnpacked(titles))
          .map((attempt) => attemptOf(attempt, former?.wasPlain))
          .reverse(),
      };
    });
  },
  layout,
  advice: {
    gradebook:
      'In Canvas, open Grades, choose Import, and pick gradebook.csv. Check the changes that Canvas lists, and save them.',
    feedback:
      'In Canvas, open the assignment, choose "Re-Upload Submissions", and pick feedback.zip. Each page becomes a comment, which Canvas may name after the student\'s own file.',
  },
};

function layout({ header, titles, below }: Headings): Layout | undefined {
  if (!header.includes('id') || !header.some((each) => /^(student|lastname)$/.test(each))) return;
  const points = below.find((row) => row.some((cell) => tidy(cell) === 'points possible'));
  const columns = titles
    .map((title, index) => ({
      title,
      name: title.replace(/\s*\(\d+\)$/, ''),
      index,
      outOf: numberIn(points?.[index]),
    }))
    .filter(({ title, name, outOf }) => name !== title || outOf !== undefined);
  return {
    columns,
    required: /^(root account|section)$/,
    headerRows: points && [points],
    // A spreadsheet may have made 1001.0 of it.
    downloadId: (cells) => /\d+(?=([.,]0+)?$)/.exec(cells[header.indexOf('id')] ?? '')?.[0],
    otherNameMeans: 'group',
    testStudent: /^(Student, Test|Test Student)$/i,
    excused: 'EX',
  };
}

/**
 * Marks saved by the first version know a quiz's upload by its whole file name, or by the
 * question's id if it was the only student's.
 */
function formerQuizReading(
  titles: Group<Titled>,
  classSize: number,
): { keys: string[]; wasPlain: boolean } | undefined {
  if (titles[0].question === undefined) return undefined;
  const wasPlain = classSize > 1;
  const keys = titles.map(({ upload, question = '' }) =>
    wasPlain
      ? upload.title
          .normalize()
          .toLowerCase()
          .replace(/(\.tar)?\.\w+$/, '')
      : `canvas:${question}`,
  );
  return { keys: [...new Set(keys)], wasPlain };
}

/** A grader who has looked into a zip leaves a folder of the same name beside it. */
function withoutUnpacked(titles: Titled[]): Titled[] {
  return groupBy(titles, ({ fileId, upload }) => fileId ?? upload.path).map(
    (same) => same.find(({ upload }) => !upload.isFolder) ?? same[0],
  );
}

/** A download has only the latest attempt, but one unpacked over another has several. */
function splitIntoAttempts(titles: Titled[]): Titled[][] {
  const stem = ({ file = '' }: Titled): string => withoutCopyNumber(file).toLowerCase();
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

function attemptOf(titles: Titled[], wasPlain = false): HandIn {
  const files = titles.filter(({ file }) => file !== undefined).reverse();
  const parts = files.map(({ upload, file = '' }) => ({
    ...upload,
    // Other files keep their numbers, and are found under their own names when they are served.
    name: /^index\.html?$/i.test(withoutCopyNumber(file)) ? withoutCopyNumber(file) : file,
    fingerprintName: wasPlain ? upload.title : file.replace(/^(index)-\d{1,3}(?=\.html?$)/i, '$1'),
  }));
  return {
    id: files[0]?.fileId ?? 'text',
    label: listed(files.map(({ file = '' }) => file)) || 'A link or text',
    late: titles[0]?.late,
    feedbackPath: files[0] && feedbackPathOf(files[0]),
    parts,
    notes: titles
      .filter(({ file }) => file === undefined)
      .map(({ upload }) => ({ ...upload, name: 'text.html' })),
  };
}

/** Canvas takes the first two fields that are all digits for the student and one of their files. */
function feedbackPathOf({ name, id, fileId = '', question }: Titled): string | undefined {
  if (question !== undefined || id.startsWith('anon_')) return undefined;
  const label = name.replaceAll('_', '').replace(/^\d*$/, 'group$&');
  return `${label}_${id}_${fileId}_feedback.html`;
}
