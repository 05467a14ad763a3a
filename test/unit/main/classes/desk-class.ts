import path from 'node:path';
import { readClass } from '../../../../main/submissions/class/read-class';
import { readMarkedClass } from '../../../../main/classes/marked-class';
import { MarksFile } from '../../../../main/classes/marks-file';
import { loadRubric } from '../../../../main/rubric/load';
import { writeDownload } from '../../../support/downloads';
import { folderWith } from '../submissions/scratch';

export const RUBRIC = `name: Pong
lines:
  - { id: ball, title: The ball bounces, points: 2 }
  - { id: score, title: It keeps score, points: 3 }
`;

export const handIn = (first, id, code = first, more = {}) => ({
  first,
  last: 'Sample',
  id,
  files: { 'index.html': `<script>// ${code}</script>` },
  ...more,
});

export const THREE = [handIn('Ann', 1001), handIn('Bo', 1002), handIn('Cy', 1003)];

/** A grader's computer, with a data folder, a rubric and a download from Canvas. */
export function grader(handIns = THREE) {
  const root = folderWith({ 'pong.yaml': RUBRIC });
  const at = (name) => path.join(root, name);
  const download = (name, students, kind = 'canvas') => writeDownload(kind, at(name), students);
  download('submissions.zip', handIns);
  const open = async ({ source = 'submissions.zip', rubric = 'pong.yaml', gradebook } = {}) => {
    const sources = [at(source)];
    const { entries } = await readClass(sources);
    const rubricSource = at(rubric);
    const assignment = { sources, entries, rubricSource, rubric: loadRubric(rubricSource) };
    return readMarkedClass({ ...assignment, gradebook: gradebook && at(gradebook) }, at('data'));
  };
  return { root, at, download, open };
}

export const fileOf = ({ folder, saved, isFromBackup }) =>
  new MarksFile(folder, saved, isFromBackup);

/** The change that gives the student at `index` these shares, by line. */
export function deciding({ students }, index, shares, more = {}) {
  const { key, work } = students[index];
  const lines = Object.entries(shares).map(([id, share]) => ({ id, share, work }));
  return { students: [{ key, lines, ...more }] };
}
