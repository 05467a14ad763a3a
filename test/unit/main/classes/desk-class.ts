import path from 'node:path';
import { readLogs } from '../../../../main/classes/decision-log';
import { readDownload } from '../../../../main/classes/downloads';
import { certainClass, listClasses } from '../../../../main/classes/find-class';
import { KnownClasses } from '../../../../main/classes/known-classes';
import { openClass, standingsOf } from '../../../../main/classes/marked-class';
import { prepareClass } from '../../../../main/classes/opening';
import { DecisionRecorder } from '../../../../main/classes/recorder';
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

export const totals = (marked) => standingsOf(marked).map(({ total }) => total);
export const states = (marked) => standingsOf(marked).map(({ state }) => state);

/** A grader's computer, with a data folder, a rubric and a download from Canvas. */
export function grader(handIns = THREE) {
  const root = folderWith({ 'pong.yaml': RUBRIC });
  const at = (name) => path.resolve(root, name);
  const known = new KnownClasses(at('data'));
  const download = (name, students, kind = 'canvas') => writeDownload(kind, at(name), students);
  download('submissions.zip', handIns);
  const read = (sources) => readDownload([sources].flat().map(at));
  /** Opens the class in a folder, after making it or adding to it. */
  const open = async (wanted = 'Week 1', { sources, rubric, gradebook } = {}) => {
    const additions = {
      download: sources && (await read(sources)),
      rubric: rubric && at(rubric),
      gradebook: gradebook && at(gradebook),
    };
    const { folder, notices } = await prepareClass(at(wanted), additions, known);
    const marked = await openClass(folder);
    return { ...marked, notices: [...notices, ...marked.notices] };
  };
  return {
    root,
    at,
    known,
    download,
    open,
    make: (name = 'Week 1', more = {}) =>
      open(name, { sources: 'submissions.zip', rubric: 'pong.yaml', ...more }),
    /** The class that would be reused unasked. */
    certain: async (sources = 'submissions.zip', rubric = 'pong.yaml') =>
      certainClass(listClasses(known).classes, await read(sources), at(rubric))?.folder,
    recorderOf: ({ folder }) => new DecisionRecorder(folder, known.grader, readLogs(folder)),
  };
}

export const doing = (...changes) => [{ kind: 'do', label: 'a mark', changes }];

/** The decision that gives the student at `index` these shares, by line. */
export function deciding({ students }, index, shares) {
  const { key: student, work } = students[index];
  return doing(
    ...Object.entries(shares).map(([line, share]) => ({ student, line, set: { share, work } })),
  );
}

/** Ann has full marks in the class "Week 1", which has not been closed. */
export async function afterMarking() {
  const desk = grader();
  const marked = await desk.make();
  const recorder = desk.recorderOf(marked);
  await recorder.record(deciding(marked, 0, { ball: 1, score: 1 }));
  return { ...desk, marked, recorder };
}
