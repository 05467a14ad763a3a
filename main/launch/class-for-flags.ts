import { UsageError } from '../../common/usage-error';
import { knownClassesFor } from '../classes/documents';
import { readDownload } from '../classes/downloads';
import { certainClass, listClasses, possibleClasses } from '../classes/find-class';
import { checkGradebook } from '../classes/hand-back/terminal';
import type { KnownClasses } from '../classes/known-classes';
import { openClass, unmarkedClass, type MarkedClass } from '../classes/marked-class';
import { nameOfDownload, prepareClass } from '../classes/opening';
import type { Flags } from '../cli/flags';
import { loadGradebook } from '../lms';
import { loadRubric } from '../rubric/load';

/** Reads the rubric and the gradebook, so that a mistake in either ends the run at once. @throws UsageError */
export function checkMarkingFlags({ rubric, gradebook }: Flags): void {
  if (rubric) loadRubric(rubric);
  if (gradebook) loadGradebook(gradebook);
}

/** The class that `--class` names, with whatever the other flags add to it. */
async function namedClass(wanted: string, flags: Flags, known: KnownClasses): Promise<MarkedClass> {
  const { open, rubric, gradebook, column } = flags;
  const download = open && (await readDownload(open));
  const { folder, notices } = await prepareClass(
    wanted,
    { download, rubric, gradebook, column },
    known,
  );
  const marked = await openClass(folder);
  return { ...marked, notices: [...notices, ...marked.notices] };
}

/** The stored class that this download certainly is, or else the download with no decisions. */
async function classOfDownload(flags: Flags, known: KnownClasses): Promise<MarkedClass> {
  const { open: sources = [], rubric = '', gradebook: file } = flags;
  const download = await readDownload(sources);
  const { classes, unreadable } = listClasses(known);
  const certain = certainClass(classes, download, rubric);
  if (certain) {
    const { folder, notices } = await prepareClass(certain.folder, { download, rubric }, known);
    const marked = await openClass(folder, { gradebook: file });
    // The gradebook is filled in only if this command asks for that.
    const gradebook = (file ?? flags.column) ? marked.gradebook : undefined;
    const said = [`Using the decisions in the class ${folder}.`, ...notices, ...marked.notices];
    return { ...marked, gradebook, notices: said };
  }

  const possible = possibleClasses(classes, download, rubric).map(({ folder }) => `"${folder}"`);
  const doubt = [
    ...(possible.length > 0
      ? [
          `Lilypad cannot be sure which class this is. It might be ${possible.join(' or ')}. Name the class with --class.`,
        ]
      : []),
    ...unreadable,
  ].join(' ');
  if (doubt && flags.export) throw new UsageError(doubt);
  const marked = await unmarkedClass({
    name: nameOfDownload(sources),
    rubric: loadRubric(rubric),
    entries: download.entries,
    gradebook: file === undefined ? undefined : { file },
  });
  if (doubt) marked.notices.push(`These marks are proposals, without anyone's decisions. ${doubt}`);
  else if (flags.export)
    marked.notices.push('These submissions are in no class, so nobody has marked them yet.');
  return marked;
}

/** The class that `--check` or `--export` is about. It never guesses. @throws UsageError */
export async function classFor(flags: Flags, dataFolder: string): Promise<MarkedClass> {
  checkMarkingFlags(flags);
  const known = knownClassesFor(dataFolder, flags);
  const { classFolder, column } = flags;
  const found = await (classFolder
    ? namedClass(classFolder, flags, known)
    : classOfDownload(flags, known));
  if (column !== undefined && !found.gradebook)
    throw new UsageError('--column needs a gradebook to fill in. Use it with --gradebook.');
  const gradebook = found.gradebook && {
    ...found.gradebook,
    column: column ?? found.gradebook.column,
  };
  checkGradebook({ gradebook, rubricName: found.rubric.name });
  return { ...found, gradebook };
}
