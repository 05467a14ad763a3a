import fs from 'node:fs';
import path from 'node:path';
import type { ExportPlan, Warning } from '../../../common/bridge/desk';
import { count } from '../../../common/text/wording';
import { UsageError } from '../../../common/usage-error';
import { adviceFor } from '../../lms';
import { filesUnder } from '../../report/out-folder';
import { replaceFiles, type Replacement } from '../../report/replace-files';
import { causeOf } from '../../storage/failures';
import {
  FEEDBACK_FOLDER,
  feedbackWarnings,
  planPages,
  zipOf,
  type PlannedPage,
} from './feedback-files';
import { feedbackPage } from './feedback-page';
import { fillIn, type FilledGradebook } from './fill-in';
import type { ClassMarks } from './input';
import { marksCsv } from './marks-csv';
import { unfinishedWarnings } from './warnings';
import { pathRemover } from './without-paths';

const [MARKS, GRADEBOOK, ZIP] = ['marks.csv', 'gradebook.csv', 'feedback.zip'];
/** Any of those, a numbered copy of one, or what a kill left of one. */
const EXPORTED = /^((marks|gradebook)( \(\d+\))?\.csv|feedback( \(\d+\))?\.zip)/;

/** An export that is ready to be shown and written. */
export interface Handback {
  marks: ClassMarks;
  plan: ExportPlan;
  pages: PlannedPage[];
  gradebook?: Buffer;
}

function filesOf(
  marks: ClassMarks,
  pages: PlannedPage[],
  gradebook?: FilledGradebook,
): ExportPlan['files'] {
  const lms = marks.entries.find((entry) => entry.lms)?.lms;
  const advice = lms && adviceFor(lms).feedback;
  const zipped = pages.filter(({ upload }) => upload).length;
  const takesZip = marks.entries.some(({ attempts }) => attempts.some((each) => each.feedbackPath));
  return [
    gradebook?.copy && {
      name: GRADEBOOK,
      holds: `The column "${gradebook.copy.column}" is filled in for ${count(gradebook.copy.rows, 'student')}.`,
      next: gradebook.copy.rows > 0 ? adviceFor(gradebook.lms).gradebook : undefined,
    },
    zipped > 0 && { name: ZIP, holds: `It holds ${count(zipped, 'feedback page')}.`, next: advice },
    {
      name: `${FEEDBACK_FOLDER}/`,
      holds: 'It holds a page for each submission, to send or print.',
      next: takesZip ? undefined : advice,
    },
    {
      name: MARKS,
      holds: `It holds every line's mark for ${count(marks.standings.length, 'student')}.`,
    },
  ].filter((file) => typeof file === 'object');
}

/** Writes nothing. @throws UsageError if the gradebook cannot be read. */
export function prepareHandback(marks: ClassMarks, folder: string): Handback {
  const gradebook = marks.gradebook && fillIn(marks.gradebook, marks);
  const pages = planPages(marks);
  const plan = {
    folder,
    files: filesOf(marks, pages, gradebook),
    pages: pages.length,
    proposed: marks.standings.filter(({ state }) => state === 'proposed').length,
    gradebook: gradebook?.about,
    warnings: [
      ...(gradebook?.warnings ?? []),
      ...unfinishedWarnings(marks),
      ...feedbackWarnings(pages, marks),
    ],
  };
  return { marks, plan, pages, gradebook: gradebook?.copy?.content };
}

async function contentsOf({
  marks,
  plan,
  pages,
  gradebook,
}: Handback): Promise<Map<string, string | Buffer>> {
  const withoutPaths = pathRemover([...marks.privatePaths, plan.folder]);
  const files = new Map<string, string | Buffer>([[MARKS, marksCsv(marks)]]);
  const uploads = new Map<string, string>();
  if (gradebook) files.set(GRADEBOOK, gradebook);
  for (const { standing, file, upload } of pages) {
    const page = feedbackPage(standing, marks, withoutPaths);
    files.set(file, page);
    if (upload) uploads.set(upload, page);
  }
  if (uploads.size > 0) files.set(ZIP, await zipOf(uploads));
  return files;
}

/** The gradebook that is being read is never among them, even if an earlier export wrote it. */
function earlierExport(dir: string, { gradebook }: ClassMarks): string[] {
  if (!fs.existsSync(dir)) return [];
  const own = fs.readdirSync(dir).filter((name) => EXPORTED.test(name));
  return [...own, ...filesUnder(dir, FEEDBACK_FOLDER)].filter(
    (file) => !gradebook || path.relative(path.join(dir, file), gradebook.file) !== '',
  );
}

function keptFileWarnings({ names, left }: Replacement): Warning[] {
  const displaced = [...names].filter(([wanted, name]) => wanted !== name);
  return [
    {
      text: 'Files that are yours, edited or in use were left as they are. The new ones are beside them, under these names.',
      who: displaced.map(([, name]) => ({ name })),
    },
    {
      text: 'These files are from an earlier export, and were kept because they are edited or in use. Do not upload them.',
      who: left.filter((file) => !names.has(file)).map((name) => ({ name })),
    },
  ].filter(({ who }) => who.length > 0);
}

/**
 * Replaces the earlier export in the plan's folder as a whole, but never a file of the user's.
 * @returns The plan as it was carried out, in which a file may have had to take another name.
 * @throws UsageError
 */
export async function handBack(handback: Handback): Promise<ExportPlan> {
  const { marks, plan } = handback;
  try {
    const files = await contentsOf(handback);
    const replacement = await replaceFiles(plan.folder, earlierExport(plan.folder, marks), files);
    return {
      ...plan,
      files: plan.files.map((file) => {
        const name = replacement.names.get(file.name) ?? file.name;
        return { ...file, name, next: file.next?.replaceAll(file.name, name) };
      }),
      warnings: [...keptFileWarnings(replacement), ...plan.warnings],
    };
  } catch (error: unknown) {
    throw new UsageError(`The marks could not be written to ${plan.folder}: ${causeOf(error)}.`);
  }
}
