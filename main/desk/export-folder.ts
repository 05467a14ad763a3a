import { app } from 'electron';
import path from 'node:path';
import type { MarkedClass } from '../classes/marked-class';
import { folderFor } from '../submissions/names';

/** It ends in a little of the class's own id, since many downloads have one name. */
export function exportFolder({ saved, folder }: MarkedClass): string {
  const name = `${saved.rubric.name} - ${saved.name} ${path.basename(folder).slice(0, 4)}`;
  return (
    saved.exportTo ??
    path.join(app.getPath('documents'), 'Lilypad Marks', folderFor(name.replaceAll('/', ' ')))
  );
}
