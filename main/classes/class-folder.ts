import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { count, listed, quote, quotePath } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import { columnFor, loadGradebook } from '../lms';
import { causeOf } from '../storage/failures';
import { renamePatiently, replaceFile } from '../storage/replace-file';
import { folded } from '../submissions/files';
import { folderFor } from '../submissions/names';
import {
  namesIn,
  readClassFile,
  VERSION,
  writeClassFile,
  type ClassFile,
  type ClassRubric,
} from './class-file';
import { compare, copyDownload, heldBy, type Download } from './downloads';
import { copyRubric, hasSameText, isSameFile } from './rubric-copy';

/** A class is called what its folder is. */
export function nameOfClass(folder: string): string {
  return path.basename(folder);
}

/** @throws UsageError */
export function folderNamed(name: string, parent: string): string {
  const plain = name.replaceAll('/', '-').replace(/^[\s.]+|\s+$/g, '');
  if (plain === '') throw new UsageError('A class needs a name.');
  return path.join(parent, folderFor(plain));
}

/** That name, or else the first of "name 2", "name 3" and so on that is free. */
export function freeFolder(name: string, parent: string): string {
  let folder = folderNamed(name, parent);
  for (let n = 2; fs.existsSync(folder); n++) folder = folderNamed(`${name} ${n}`, parent);
  return folder;
}

function update(folder: string, change: (file: ClassFile) => Partial<ClassFile>): void {
  const file = readClassFile(folder);
  writeClassFile(folder, { ...file, ...change(file) });
}

/** Makes a class in a new or empty folder. A failure leaves nothing behind. @throws UsageError */
export async function createClass(
  folder: string,
  rubric: string,
  download: Download,
): Promise<void> {
  if (namesIn(folder).length > 0)
    throw new UsageError(
      `${quotePath(folder)} already holds other files. A new class needs a new or empty folder.`,
    );
  try {
    fs.mkdirSync(folder, { recursive: true });
    writeClassFile(folder, {
      version: VERSION,
      rubric: copyRubric(rubric, folder),
      gradebooks: [],
    });
    await copyDownload(download, folder);
  } catch (error: unknown) {
    for (const name of namesIn(folder)) fs.rmSync(path.join(folder, name), { recursive: true });
    await fs.promises.rmdir(folder).catch(() => undefined);
    if (error instanceof UsageError) throw error;
    throw new UsageError(`The class could not be made in ${quotePath(folder)}: ${causeOf(error)}.`);
  }
}

/**
 * Adds new students and new work, and never removes anyone.
 * @returns What it did, for the grader to read. Nothing, if the class had it all.
 */
export async function addDownload(folder: string, download: Download): Promise<string[]> {
  const { added, resubmitted } = compare(download, heldBy(folder));
  if (added.length + resubmitted.length === 0) return [];
  await copyDownload(download, folder).catch((error: unknown) => {
    if (error instanceof UsageError) throw error;
    throw new UsageError(`Nothing was added to ${quotePath(folder)}, because ${causeOf(error)}.`);
  });
  const news = [
    added.length > 0 && `Added ${count(added.length, 'student')} to the class.`,
    resubmitted.length > 0 &&
      `Added new work from ${listed(resubmitted.map(({ name }) => name))}. Their earlier work is kept as another attempt.`,
  ];
  return news.filter((sentence) => sentence !== false);
}

/** Earlier copies stay in the folder, and marks follow their lines' ids. @throws UsageError */
export function replaceRubric(folder: string, source: string): void {
  update(folder, () => ({ rubric: copyRubric(source, folder) }));
}

/** Whether this is the class's own rubric: the same file, or the same text in another place. */
function isOwnRubric(folder: string, rubric: ClassRubric, source: string): boolean {
  const isCopy = rubric.copy !== undefined && source === path.join(folder, rubric.copy);
  return isCopy || isSameFile(source, rubric) || hasSameText(source, rubric);
}

/** Takes any edits to the class's own rubric. @throws UsageError for any other rubric. */
export function confirmRubric(folder: string, source: string): void {
  const { rubric } = readClassFile(folder);
  if (!isOwnRubric(folder, rubric, source))
    throw new UsageError(
      `The class ${quote(nameOfClass(folder))} is marked with another rubric, ${quote(rubric.name)}. Leave out --rubric to use that one, or give this rubric a class of its own.`,
    );
  if (isSameFile(source, rubric) && !hasSameText(source, rubric)) replaceRubric(folder, source);
}

/** Keeps a copy, which becomes the one to fill in. @throws UsageError */
export function addGradebook(folder: string, file: string): void {
  const titles = loadGradebook(file).columns.map(({ title }) => title);
  const bytes = fs.readFileSync(file);
  const checksum = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
  const copy = `gradebooks/${checksum}/${path.basename(file)}`;
  fs.mkdirSync(path.dirname(path.join(folder, copy)), { recursive: true });
  replaceFile(path.join(folder, copy), bytes);
  update(folder, ({ gradebooks, column }) => ({
    gradebooks: [...gradebooks.filter((each) => each !== copy), copy],
    column: titles.find((title) => title === column),
  }));
}

/** @throws UsageError unless the class's gradebook has just one such column. */
export function chooseColumn(folder: string, chosen: string): void {
  update(folder, ({ gradebooks }) => {
    const copy = gradebooks.at(-1);
    if (copy === undefined)
      throw new UsageError('This class has no gradebook to choose a column from.');
    return { column: columnFor(loadGradebook(path.join(folder, copy)), { chosen })?.title };
  });
}

/** @returns Its new folder. @throws UsageError */
export async function renameClass(folder: string, name: string): Promise<string> {
  const renamed = folderNamed(name, path.dirname(folder));
  if (folded(renamed) !== folded(folder) && fs.existsSync(renamed))
    throw new UsageError(`There is already a folder called ${quote(nameOfClass(renamed))} there.`);
  await renamePatiently(folder, renamed);
  return renamed;
}
