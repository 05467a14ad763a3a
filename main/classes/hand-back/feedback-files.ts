import fs from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import type { Warning } from '../../../common/bridge/desk';
import type { Standing } from '../../../common/marks/standing';
import { attemptOf } from '../../submissions/class/entry';
import { folderFor, numberRepeats } from '../../submissions/names';
import type { ClassMarks } from './input';
import { picturesOf } from './pictures';
import { isFinal, whoIs } from './students';

export const FEEDBACK_FOLDER = 'feedback';

export interface PlannedPage {
  standing: Standing;
  /** In the export's folder. */
  file: string;
  /** In feedback.zip, which takes only final marks. */
  upload?: string;
}

function uploadName({ student }: Standing, { entries }: ClassMarks): string | undefined {
  const entry = entries.find(({ key }) => key === student.key);
  const picked = student.attempts?.find(({ counts }) => counts);
  return entry && attemptOf(entry, picked?.id).feedbackPath;
}

/** A page for each student who handed something in. */
export function planPages(marks: ClassMarks): PlannedPage[] {
  const present = marks.standings.filter(({ student }) => !student.isAbsent);
  const names = present.map(({ student: { name, id } }) =>
    [name.replace(/\.(zip|html?)$/i, ''), id && !name.includes(id) ? id : ''].join(' ').trim(),
  );
  // A name that began with a dot would be hidden.
  const safe = numberRepeats(
    names.map((name) => folderFor(name.replaceAll('/', ' ')).replace(/^\./, '_')),
  );
  return present.map((standing, index) => ({
    standing,
    file: `${FEEDBACK_FOLDER}/${safe[index] ?? index}.html`,
    upload: isFinal(standing, marks) ? uploadName(standing, marks) : undefined,
  }));
}

export function feedbackWarnings(pages: readonly PlannedPage[], marks: ClassMarks): Warning[] {
  const standings = pages.map(({ standing }) => standing);
  const lacksPicture = ({ student, lines }: Standing): boolean =>
    lines
      .flatMap((line) => picturesOf(line, student.key, marks))
      .some(({ file }) => !file || !fs.existsSync(file));
  const hasZip = pages.some(({ upload }) => upload);
  const unsent = standings.filter(
    (standing) => hasZip && isFinal(standing, marks) && !uploadName(standing, marks),
  );
  return [
    {
      text: 'Some screenshots are no longer on this computer, so these feedback pages lack them. Checking the games again restores those that the check took.',
      who: standings.filter(lacksPicture).map(whoIs),
    },
    {
      text: 'Your LMS cannot take feedback for these students from feedback.zip. Send them their pages from the feedback folder.',
      who: unsent.map(whoIs),
    },
  ].filter(({ who }) => who.length > 0);
}

export function zipOf(files: ReadonlyMap<string, string>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of files) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}
