import { existsSync } from 'node:fs';
import path from 'node:path';
import { count, quotePath } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import type { ClassEntry } from '../submissions/class/entry';
import { isAddress } from '../submissions/finding/source';
import { reportFolders } from '../submissions/names';
import { savedResult } from '../report/class/saved-result';
import { earlierReport } from '../report/out-folder';
import { classSummary, type Summary } from '../report/summary';
import { ClassCheck, type ClassPlan, type StudentResult } from './class-check';
import { showProgress } from './progress';

/** A class's check as the command line runs it. */
export async function checkClass(plan: ClassPlan): Promise<Summary & { results: StudentResult[] }> {
  const started = performance.now();
  await refuseMistake(plan.out, plan.entries);
  const check = new ClassCheck(plan);
  check.on('progress', ({ share, label }) => showProgress(share, label));
  const results = await check.finished;
  for (const [file, beside] of check.index.displaced) {
    console.error(`lilypad: ${file} is edited or in use, so the new one is ${beside}.`);
  }
  return { ...classSummary(check.rows, started), results };
}

/**
 * An earlier class's reports give way only to a run that looks meant, and only if they can be made again.
 * @throws UsageError
 */
export async function refuseMistake(out: string, entries: readonly ClassEntry[]): Promise<void> {
  const reported = earlierReport(out)
    .filter((file) => path.posix.basename(file) === 'report.json')
    .map((file) => path.posix.dirname(file));
  if (reported.length === 0) return;
  const refusal = (cause: string, folders: string[], advice: string): UsageError =>
    new UsageError(
      `${cause} Going on would destroy ${count(folders.length, 'report')} in ${out}, so nothing was changed. ${advice}`,
    );
  const isGone = (source: string): boolean => !isAddress(source) && !existsSync(source);

  const folders = reportFolders(entries.map(({ reportName }) => reportName));
  const remade = new Set(folders.filter((_, index) => !isGone(entries[index]?.source ?? '')));
  const dropped = reported.filter((folder) => !remade.has(folder));
  const results = dropped.map((folder) => savedResult(out, folder));
  const lost = dropped.filter((_, index) => results[index]?.outcome.verdict !== 'not opened');
  const missing = entries.find(({ source }) => isGone(source));
  if (missing && lost.length > 0) {
    const cause = `${quotePath(missing.source)} does not exist.`;
    throw refusal(cause, lost, 'Correct the path, or choose another folder.');
  }
  const orphan = results.find(
    (result) => result && result.outcome.verdict !== 'not opened' && isGone(result.source),
  );
  if (orphan) {
    const cause = `${quotePath(orphan.source)} is gone, so it cannot be checked again.`;
    throw refusal(cause, lost, 'Choose another folder, or delete those reports first.');
  }
  if (lost.length > 0 && entries.length > 1 && !(await anyOpens(entries))) {
    throw refusal('None of the submissions can be opened.', lost, 'Check the paths.');
  }
}

async function anyOpens(entries: readonly ClassEntry[]): Promise<boolean> {
  for (const { attempts } of entries) {
    const submission = await attempts[0].open().catch(() => undefined);
    submission?.dispose();
    if (submission) return true;
  }
  return false;
}
