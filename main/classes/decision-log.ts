import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod/mini';
import type { PastDecision } from '../../common/bridge/desk';
import { decision, EMPTY_LEDGER, withDecisions, type Ledger } from '../../common/marks/decisions';
import { quotePath } from '../../common/text/wording';
import { isClassFolder, namesIn, readText } from './class-file';

const FOLDER = 'decisions';
const ENDING = '.jsonl';
const NEWLINE = 0x0a;

const entry = z.extend(decision, {
  /** One more than any entry that the grader had seen. Two laptops' clocks may disagree. */
  order: z.int(),
  at: z.string(),
  by: z.string(),
});

export type LogEntry = PastDecision & { order: number };

/** One installation of Lilypad, which alone writes to its log. */
export interface Grader {
  id: string;
  name: string;
}

/** Every grader's entries, in the order that they count. */
export interface Logs {
  entries: (LogEntry & { graderId: string })[];
  /** A sentence for each line that could not be read. */
  damage: string[];
}

function parse(line: string): LogEntry | undefined {
  try {
    return z.parse(entry, JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function readLogs(classFolder: string): Logs {
  const logs: Logs = { entries: [], damage: [] };
  for (const name of namesIn(path.join(classFolder, FOLDER), ENDING)) {
    const file = path.join(classFolder, FOLDER, name);
    const graderId = path.basename(name, ENDING);
    const lines = readText(file).split('\n');
    for (const [index, line] of lines.entries()) {
      const read = parse(line);
      if (read) logs.entries.push({ ...read, graderId });
      // A last line with no ending is a write that was cut short, and was never called saved.
      else if (line.trim() !== '' && index < lines.length - 1)
        logs.damage.push(
          `Line ${index + 1} of ${quotePath(file)} cannot be read, so one decision is missing. The others are all here.`,
        );
    }
  }
  logs.entries.sort((a, b) => a.order - b.order || a.at.localeCompare(b.at));
  return logs;
}

export function ledgerOf({ entries }: Logs, grader?: Grader): Ledger {
  return withDecisions(EMPTY_LEDGER, entries, ({ graderId }) => graderId === grader?.id);
}

/** Mends the end of a log, and returns what must come before the next entry. */
function prepareEnd(file: string, descriptor: number): string {
  const { size } = fs.fstatSync(descriptor);
  const last = Buffer.alloc(1, NEWLINE);
  if (size > 0) fs.readSync(descriptor, last, 0, 1, size - 1);
  if (last[0] === NEWLINE) return '';
  const bytes = fs.readFileSync(file);
  const start = bytes.lastIndexOf(NEWLINE) + 1;
  if (parse(bytes.subarray(start).toString())) return '\n';
  fs.truncateSync(file, start);
  return '';
}

/** Adds to one grader's log, and returns once it is on the disk. A failure leaves the log as it was. */
export function appendToLog(classFolder: string, graderId: string, entries: LogEntry[]): void {
  // Making the folder again, after it has been moved, would split the marks in two.
  if (!isClassFolder(classFolder)) throw new Error('the class’s folder has been moved or deleted');
  const file = path.join(classFolder, FOLDER, graderId + ENDING);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  const descriptor = fs.openSync(file, 'a+');
  try {
    const lines = entries.map((each) => `${JSON.stringify(each)}\n`);
    const text = prepareEnd(file, descriptor) + lines.join('');
    const { size } = fs.fstatSync(descriptor);
    try {
      fs.writeFileSync(descriptor, text);
      fs.fsyncSync(descriptor);
    } catch (error: unknown) {
      fs.truncateSync(file, size);
      throw error;
    }
  } finally {
    fs.closeSync(descriptor);
  }
}
