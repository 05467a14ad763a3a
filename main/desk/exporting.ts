import { app } from 'electron';
import path from 'node:path';
import type { ExportPlan } from '../../common/bridge/desk';
import { UsageError } from '../../common/usage-error';
import { folderFor } from '../submissions/names';
import { handBack, prepareHandback, type Handback } from '../classes/hand-back/hand-back';
import type { MarkedClass } from '../classes/marked-class';

/** It ends in a little of the class's own id, since many downloads have one name. */
export function exportFolder({ saved, folder }: MarkedClass): string {
  const name = `${saved.rubric.name} - ${saved.name} ${path.basename(folder).slice(0, 4)}`;
  return (
    saved.exportTo ??
    path.join(app.getPath('documents'), 'Lilypad Marks', folderFor(name.replaceAll('/', ' ')))
  );
}

/** A gradebook that cannot be read is a warning, so that the rest can still be handed back. */
function prepare(marked: MarkedClass): Handback {
  try {
    return prepareHandback(marked);
  } catch (error: unknown) {
    if (!(error instanceof UsageError)) throw error;
    const rest = prepareHandback({ ...marked, saved: { ...marked.saved, gradebook: undefined } });
    return { ...rest, warnings: [{ text: error.message, who: [] }, ...rest.warnings] };
  }
}

function planOf(marked: MarkedClass, { gradebook, warnings }: Handback): ExportPlan {
  return { folder: exportFolder(marked), gradebook: gradebook?.about, warnings };
}

export function planExport(marked: MarkedClass): ExportPlan {
  return planOf(marked, prepare(marked));
}

/** @throws UsageError */
export async function runExport(marked: MarkedClass): Promise<ExportPlan> {
  const handback = prepare(marked);
  const warnings = await handBack(marked, handback, exportFolder(marked));
  return planOf(marked, { ...handback, warnings });
}
