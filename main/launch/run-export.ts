import path from 'node:path';
import { oneLine } from '../../common/text/one-line';
import { count } from '../../common/text/wording';
import type { Flags } from '../cli/flags';
import { readClass, type ClassEntry } from '../submissions/class/read-class';
import { classMarksOf } from '../classes/class-marks';
import { checkGradebook, exportAndPrint } from '../classes/hand-back/terminal';
import { readMarkedClass, type MarkedClass } from '../classes/marked-class';
import { proposalsIn } from '../classes/proposals';
import { loadGradebook } from '../lms';
import { loadRubric } from '../rubric/load';

/** Reads the rubric and the gradebook, so that a mistake in either ends the run at once. @throws UsageError */
export function checkMarkingFlags({ rubric, gradebook: file, column, check }: Flags): void {
  const rubricName = rubric ? loadRubric(rubric).name : '';
  // The desk can ask for the column, and a check cannot.
  if (file && check) checkGradebook({ gradebook: { file, column }, rubricName });
  else if (file) loadGradebook(file);
}

/** The gradebook is filled in only if this command names it. */
async function markedClassFor(
  flags: Flags,
  entries: readonly ClassEntry[],
  dataFolder: string,
): Promise<MarkedClass> {
  const { open: sources = [], rubric: rubricSource = '', gradebook } = flags;
  const assignment = {
    sources,
    entries,
    rubricSource,
    rubric: loadRubric(rubricSource),
    gradebook,
  };
  const marked = await readMarkedClass(assignment, dataFolder);
  return gradebook ? marked : { ...marked, saved: { ...marked.saved, gradebook: undefined } };
}

async function handBackTo(dir: string, marked: MarkedClass, flags: Flags): Promise<void> {
  for (const notice of marked.notices) console.error(`lilypad: ${oneLine(notice)}`);
  await exportAndPrint(classMarksOf(marked, flags), dir);
}

/** `--export`. It reads the data folder and writes nothing there, so the desk may be open. @throws UsageError */
export async function runExport(flags: Flags, dir: string, dataFolder: string): Promise<string> {
  const marked = await markedClassFor(
    flags,
    (await readClass(flags.open ?? [])).entries,
    dataFolder,
  );
  await handBackTo(dir, marked, flags);
  return `Exported the marks of ${count(marked.students.length, 'student')}.\n${path.join(dir, 'marks.csv')}\n`;
}

/**
 * The end of `--check --rubric`: its proposals, under any decisions that were made at the desk.
 * @param reports Each student's key, and their report's folder.
 */
export async function exportCheck(
  flags: Flags,
  { out, dataFolder, entries }: { out: string; dataFolder: string; entries: readonly ClassEntry[] },
  reports: { key: string; folder: string }[],
): Promise<void> {
  const marked = await markedClassFor(flags, entries, dataFolder);
  // A check is of the latest attempt, and the desk's proposals are kept for one who has another.
  const hasOther = (key: string): boolean =>
    marked.saved.attempts?.some((each) => each.key === key) ?? false;
  for (const { key, folder } of reports)
    if (!hasOther(key)) marked.proposals.set(key, await proposalsIn(folder));
  await handBackTo(out, marked, flags);
}
