import type { ExportPlan } from '../../common/bridge/desk';
import { UsageError } from '../../common/usage-error';
import { handBack, prepareHandback, type Handback } from '../classes/hand-back/hand-back';
import type { ClassMarks } from '../classes/hand-back/input';

/** A gradebook that cannot be read is a warning, so that the rest can still be handed back. */
function prepare(marks: ClassMarks, folder: string): Handback {
  try {
    return prepareHandback(marks, folder);
  } catch (error: unknown) {
    if (!(error instanceof UsageError)) throw error;
    const { plan, ...rest } = prepareHandback({ ...marks, gradebook: undefined }, folder);
    const warnings = [{ text: error.message, who: [] }, ...plan.warnings];
    return { ...rest, marks, plan: { ...plan, warnings } };
  }
}

export function planExport(marks: ClassMarks, folder: string): ExportPlan {
  return prepare(marks, folder).plan;
}

/** @throws UsageError */
export function runExport(marks: ClassMarks, folder: string): Promise<ExportPlan> {
  return handBack(prepare(marks, folder));
}
