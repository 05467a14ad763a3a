import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import { points } from '../../common/marks/marks';
import { quotePath } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import { causeOf } from '../storage/failures';
import { replaceFile } from '../storage/replace-file';
import { CLASS_FILE } from '../submissions/files';

/** Raise it only for a change that an older Lilypad would misread. */
export const VERSION = 1;

/** With forward slashes. A class may come from someone else, so it cannot point outside itself. */
export const innerPath = z
  .string()
  .check(z.refine((text) => !path.win32.isAbsolute(text) && !text.split(/[/\\]/).includes('..')));

export const rubricLines = z.array(z.object({ id: z.string(), title: z.string(), points }));

const classRubric = z.object({
  /** A built-in rubric's name, or the path of the file that was copied. */
  source: z.string(),
  /** The class's own copy, and the checksum that the original had. A built-in rubric has neither. */
  copy: z.optional(innerPath),
  checksum: z.optional(z.string()),
  /** As they were when it was chosen, so that a list of classes need not read every rubric. */
  name: z.string(),
  lines: rubricLines,
});

/** Keys that it does not know are kept. */
const classFile = z.looseObject({
  version: z.literal(VERSION),
  rubric: classRubric,
  /** The last is the one to fill in. The others still give students their names. */
  gradebooks: z.array(innerPath),
  column: z.optional(z.string()),
  /** For a class that was migrated: the checksum of its marks.json, and who was in it. */
  migrated: z.optional(
    z.object({
      checksum: z.string(),
      roster: z.array(z.object({ key: z.string(), name: z.string(), work: z.string() })),
    }),
  ),
});

export type ClassRubric = z.infer<typeof classRubric>;
export type ClassFile = z.infer<typeof classFile>;

export function readText(file: string): string {
  return legacyHookDecode(fs.readFileSync(file), 'utf-8');
}

export function writeJson(file: string, data: object): void {
  replaceFile(file, `${JSON.stringify(data, null, 1)}\n`);
}

/** @throws UsageError naming the file and what is wrong with it. */
export function readJson<Data>(file: string, schema: z.ZodMiniType<Data>): Data {
  let json: unknown;
  try {
    json = JSON.parse(readText(file));
  } catch (error: unknown) {
    throw new UsageError(`${quotePath(file)} cannot be read: ${causeOf(error)}.`);
  }
  const read = z.safeParse(schema, json);
  if (read.success) return read.data;
  if (z.safeParse(z.object({ version: z.int().check(z.gt(VERSION)) }), json).success)
    throw new UsageError(
      `${quotePath(file)} was saved by a newer Lilypad, which is needed to open it.`,
    );
  const key = read.error.issues[0]?.path.join('.') ?? '';
  throw new UsageError(`${quotePath(file)} is damaged: "${key}" is missing or wrong.`);
}

export function isClassFolder(folder: string): boolean {
  return fs.existsSync(path.join(folder, CLASS_FILE));
}

/** @throws UsageError */
export function readClassFile(folder: string): ClassFile {
  if (!isClassFolder(folder))
    throw new UsageError(`${quotePath(folder)} is not a class's folder: it has no ${CLASS_FILE}.`);
  return readJson(path.join(folder, CLASS_FILE), classFile);
}

export function writeClassFile(folder: string, file: ClassFile): void {
  writeJson(path.join(folder, CLASS_FILE), file);
}

/** The names in a folder that end this way, in order. There are none if it does not exist. */
export function namesIn(folder: string, ending = ''): string[] {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder) : [];
  // macOS leaves a "._" twin beside each file on a memory stick.
  return names.filter((name) => name.endsWith(ending) && !name.startsWith('.')).sort();
}
