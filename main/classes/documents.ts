import { app } from 'electron';
import path from 'node:path';
import { KnownClasses } from './known-classes';

/** New classes go where a grader will find them, unless `--data-dir` has set this run apart. */
export function knownClassesFor(
  dataFolder: string,
  { dataDir }: { dataDir?: string },
): KnownClasses {
  const home =
    dataDir === undefined ? path.join(app.getPath('documents'), 'Lilypad Classes') : undefined;
  return new KnownClasses(dataFolder, home);
}
