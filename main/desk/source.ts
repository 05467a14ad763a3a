import type { SourceText } from '../../common/bridge/desk';
import { UsageError } from '../../common/usage-error';
import { readText } from '../submissions/files';
import { filesOfSubmission, sourcesOf } from '../submissions/sources';
import type { ReadyGame } from './ready-games';

const NOTES = /(^|\/)([^/]+\.(md|txt)|readme|package\.json)$/i;
const MOST_NOTES = 20;

/** The student's own code, and what they wrote about it. @throws UsageError */
export async function sourceOf({ submission, failure }: ReadyGame): Promise<SourceText[]> {
  if (!submission) throw new UsageError(failure);
  const { root, address } = submission;
  if (address) throw new UsageError('This game is on the web, so its source is not here.');
  const files = await sourcesOf(submission);
  const notes = (await filesOfSubmission(submission)).filter((file) => NOTES.test(file));
  for (const path of notes.slice(0, MOST_NOTES))
    files.push({ path, text: await readText(root, path) });
  return files;
}
