import { groupBy, type Group } from '../../common/group-by';
import type { Adapter } from './adapter';
import { columnsTitled } from './gradebook/layout';
import { readTitles, type HandIn, type Upload } from './uploads';

/** `Assignment_username_attempt_2026-01-05-23-59-01_name.zip`, with "attempt" in any language. */
const TITLE = /^(.+?_.+?)_\p{L}+_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/su;
/** "Name: First Last (username)" */
const RECEIPT_NAME = /^[^:：\n]*[:：]\s*(.+?)\s*\(([^()\n]+)\)\s*$/m;
/** `Frogger [Total Pts: 15 Score] |660463`. A total is "up to 15", and a letter is no "Score". */
const COLUMN = /^(?<name>.+)\[Total Pts: ?(?<outOf>[\d.,]+) Score\] ?\| ?\d+$/i;

export interface BlackboardTitle {
  /** The assignment and the username, either of which may have underscores. */
  owner: string;
  time: string;
  /** The receipt has none. */
  file?: string;
}

type Titled = BlackboardTitle & { upload: Upload; receipt?: string };

export function readBlackboardTitle(title: string): BlackboardTitle | undefined {
  const [, owner, time, file] = TITLE.exec(title) ?? [];
  return owner && time ? { owner, time, file } : undefined;
}

export const blackboard: Adapter = {
  lms: 'Blackboard',
  async authors(uploads, download) {
    const titles: Titled[] = readTitles(uploads, readBlackboardTitle);
    if (titles.length === 0) return [];
    const receipts = titles.filter(({ file }) => file === undefined);
    const texts = await download.texts(receipts.map(({ upload }) => upload.path));
    receipts.forEach((title, index) => (title.receipt = texts[index]));
    const students = groupBy(
      titles.toSorted((a, b) => b.time.localeCompare(a.time)),
      ({ owner }) => owner,
    );
    const assignment = sharedStart(students.map(([{ owner }]) => owner));
    return students.map((theirs) => {
      const receipt = theirs.find((title) => title.receipt)?.receipt ?? '';
      const [, name, username] = RECEIPT_NAME.exec(receipt.split('\n')[0] ?? '') ?? [];
      const id = username ?? theirs[0].owner.slice(assignment.length);
      return {
        key: id,
        student: { name: name ?? id, id },
        uploads: theirs.map(({ upload }) => upload),
        attempts: groupBy(theirs, ({ time }) => time).map(attemptOf),
      };
    });
  },
  layout({ header, titles }) {
    const isBlackboard =
      header.includes('last access') || header.some((heading) => heading.includes('[total pts:'));
    if (!header.includes('username') || !isBlackboard) return undefined;
    return {
      columns: columnsTitled(titles, COLUMN),
      downloadId: (cells) => /.+/.exec(cells[header.indexOf('username')] ?? '')?.[0],
      testStudent: /_previewuser$/,
    };
  },
  advice: {
    gradebook:
      'In Blackboard, open the Full Grade Center, choose Work Offline > Upload, and pick gradebook.csv. In an Ultra course, choose Upload Gradebook in the Gradebook.',
    feedback:
      "Blackboard takes no feedback in bulk. Attach each page from the feedback folder to the student's attempt, under Feedback to Learner.",
  },
};

/** Up to an underscore. */
function sharedStart([first = '', ...others]: string[]): string {
  const words = first.split('_').slice(0, -1);
  const start = (): string => words.map((word) => `${word}_`).join('');
  while (!others.every((other) => other.startsWith(start()))) words.pop();
  return start();
}

function attemptOf(titles: Group<Titled>): HandIn {
  const [{ time }] = titles;
  const receipt = titles.find((title) => title.receipt)?.receipt ?? '';
  const lines = receipt.split(/\r?\n/).map((line) => line.replace(/^[^:：]*[:：]\s*/, ''));
  // Blackboard mangles some names, and the receipt has the original on the line before.
  const originalOf = ({ title }: Upload): string | undefined => {
    const original = lines[lines.indexOf(title) - 1];
    return original && /^[^./\\][^/\\]*\.\w+$/.test(original) ? original : undefined;
  };
  const [, typed = ''] = receipt.split(/\r?\n\r?\n/);
  return {
    id: time,
    label: time.replace(/-(\d\d)-(\d\d)-(\d\d)$/, ' $1:$2:$3'),
    parts: titles.flatMap(({ upload, file }) =>
      file === undefined ? [] : [{ ...upload, name: originalOf(upload) ?? file }],
    ),
    notes: [],
    typed: /https?:\/\//.test(receipt) ? receipt : typed.replace(/^.*\n(There is no .*)?/, ''),
  };
}
