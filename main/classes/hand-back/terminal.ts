import { oneLine } from '../../../common/text/one-line';
import { loadGradebook } from '../../lms';
import { handBack, prepareHandback } from './hand-back';
import type { ClassMarks } from './input';

/** Lets a command stop before any game is played. @throws UsageError */
export function checkGradebook({ gradebook }: Pick<ClassMarks, 'gradebook' | 'rubricName'>): void {
  if (gradebook) loadGradebook(gradebook.file);
}

/** Exports for a command, and prints what came of it. @throws UsageError */
export async function exportAndPrint(marks: ClassMarks, dir: string): Promise<void> {
  for (const { text, who } of await handBack(marks, prepareHandback(marks), dir)) {
    console.error(`lilypad: ${oneLine(text)}`);
    for (const { name } of who) console.error(`  ${oneLine(name)}`);
  }
}
