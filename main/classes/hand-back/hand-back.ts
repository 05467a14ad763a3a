import fs from 'node:fs';
import path from 'node:path';
import type { Warning } from '../../../common/bridge/desk';
import type { Standing } from '../../../common/marks/standing';
import { UsageError } from '../../../common/usage-error';
import { folderFor, numberRepeats } from '../../submissions/names';
import { writeReportFile } from '../../report/out-folder';
import { causeOf } from '../../storage/failures';
import { feedbackPage } from './feedback-page';
import { fillIn, type FilledGradebook } from './fill-in';
import type { ClassMarks } from './input';
import { marksCsv } from './marks-csv';
import { warningsOf } from './warnings';
import { pathRemover } from './without-paths';

export const FEEDBACK_FOLDER = 'feedback';

/** All that would be handed back, and what is amiss with it. */
export interface Handback {
  gradebook?: FilledGradebook;
  warnings: Warning[];
}

/** @throws UsageError if the gradebook cannot be read. */
export function prepareHandback(marks: ClassMarks): Handback {
  const gradebook = marks.gradebook && fillIn(marks.gradebook, marks);
  return { gradebook, warnings: [...warningsOf(marks.standings), ...(gradebook?.warnings ?? [])] };
}

function embedded(file: string): string | undefined {
  try {
    const type = path.extname(file) === '.png' ? 'png' : 'jpeg';
    return `data:image/${type};base64,${fs.readFileSync(file, 'base64')}`;
  } catch {
    return undefined;
  }
}

function pageNames(standings: readonly Standing[]): string[] {
  const names = standings.map(({ student: { name, id } }) =>
    [name.replace(/\.(zip|html?)$/i, ''), id && !name.includes(id) ? id : ''].join(' ').trim(),
  );
  // A name that began with a dot would be hidden.
  return numberRepeats(
    names.map((name) => folderFor(name.replaceAll('/', ' ')).replace(/^\./, '_')),
  );
}

/**
 * Writes marks.csv, the feedback pages and the gradebook. A file of the user's is never replaced.
 * @returns The warnings, with one for any file that had to take another name.
 * @throws UsageError
 */
export async function handBack(
  marks: ClassMarks,
  handback: Handback,
  dir: string,
): Promise<Warning[]> {
  const { standings } = marks;
  const { gradebook, warnings } = handback;
  const withoutPaths = pathRemover([...marks.privatePaths, dir]);
  const displaced: Warning['who'] = [];
  const write = async (file: string, content: string | Buffer): Promise<void> => {
    const name = await writeReportFile(dir, file, content).catch((error: unknown) => {
      throw new UsageError(`The marks could not be written to ${dir}: ${causeOf(error)}.`);
    });
    if (name !== file) displaced.push({ name });
  };

  await write('marks.csv', marksCsv(standings));
  if (gradebook?.content) await write('gradebook.csv', gradebook.content);
  const names = pageNames(standings);
  for (const [index, standing] of standings.entries()) {
    const report = marks.reportFolder(standing.student.key);
    const page = feedbackPage(standing, {
      rubricName: marks.rubricName,
      exhibit: (file) => report && embedded(path.join(report, file)),
      attached: (name) => embedded(marks.pictureFile(name)),
      withoutPaths,
    });
    await write(`${FEEDBACK_FOLDER}/${names[index] ?? index}.html`, page);
  }
  const text =
    'Files that are yours, edited or in use were left as they are. The new ones are beside them.';
  return displaced.length > 0 ? [...warnings, { text, who: displaced }] : warnings;
}
