import type { ClassMarks } from './hand-back/input';
import { standingsOf, type MarkedClass } from './marked-class';
import { pictureFile } from './marks-file';

export interface ExportOptions {
  acceptProposals?: boolean;
  /** In place of the one that was chosen at the desk. */
  column?: string;
}

export function classMarksOf(marked: MarkedClass, options: ExportOptions = {}): ClassMarks {
  const { gradebook } = marked.saved;
  return {
    rubricName: marked.rubric.name,
    standings: standingsOf(marked),
    entries: marked.entries,
    gradebook: gradebook && { file: gradebook.file, column: options.column ?? gradebook.column },
    acceptProposals: options.acceptProposals ?? false,
    reportFolder: (key) => marked.proposals.get(key)?.folder,
    pictureFile: (picture) => pictureFile(marked.folder, picture),
    privatePaths: [...marked.sources, marked.rubric.file, marked.folder],
  };
}
