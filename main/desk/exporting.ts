import type { ExportPlan } from '../../common/bridge/desk';
import { UsageError } from '../../common/usage-error';
import { handBack, prepareHandback, type Handback } from '../classes/hand-back/hand-back';
import type { ClassMarks } from '../classes/hand-back/input';

/** A gradebook that cannot be read is a warning, so that the rest can still be handed back. */
function prepare(marks: ClassMarks): Handback {
  try {
    return prepareHandback(marks);
  } catch (error: unknown) {
    if (!(error instanceof UsageError)) throw error;
    const rest = prepareHandback({ ...marks, gradebook: undefined });
    return { ...rest, warnings: [{ text: error.message, who: [] }, ...rest.warnings] };
  }
}

export function planExport(marks: ClassMarks, folder: string): ExportPlan {
  const { gradebook, warnings } = prepare(marks);
  return { folder, gradebook: gradebook?.about, warnings };
}

/** @throws UsageError */
export async function runExport(marks: ClassMarks, folder: string): Promise<ExportPlan> {
  const handback = prepare(marks);
  const warnings = await handBack(marks, handback, folder);
  return { folder, gradebook: handback.gradebook?.about, warnings };
}
