import { groupBy } from '../../common/group-by';
import type { Adapter } from './adapter';
import { columnsTitled, indexOf, numberIn, type Headings, type Layout } from './gradebook/layout';
import { ownName, readTitles, type Part } from './uploads';

/** `First Last_ID_assignsubmission_file[_[name.zip]]`. The group of those with none has no id. */
const TITLE = /^(.+?)(?:_(\d+))?_assignsubmission_([a-z\d]+)(?:_(.*))?$/s;

export interface MoodleTitle {
  name: string;
  /**
   * The participant's number in this assignment, or for group work the group's id. The name does
   * not show which, so only the grading worksheet can tell.
   */
  id?: string;
  /** `file` for uploads, and otherwise such as `onlinetext`. */
  plugin: string;
  /** Where the download has no folders. */
  file?: string;
}

export function readMoodleTitle(title: string): MoodleTitle | undefined {
  const [, name, id, plugin, file] = TITLE.exec(title) ?? [];
  if (name === undefined || plugin === undefined) return undefined;
  return { name, id, plugin, file: file === '' ? undefined : file };
}

/** Its download has only the latest attempt, and does not say who was late. */
export const moodle: Adapter = {
  lms: 'Moodle',
  authors: (uploads) =>
    groupBy(readTitles(uploads, readMoodleTitle), ({ id, name }) => id ?? name).map((theirs) => {
      const [{ id, name }] = theirs;
      const partsOf = (areFiles: boolean): Part[] =>
        theirs
          .filter(({ plugin }) => (plugin === 'file') === areFiles)
          .map(({ upload, file }) => ({ ...upload, name: file ?? ownName(upload) }));
      // The import splits the name at each underscore, and takes the second field for the id.
      const feedbackPath =
        id && `${name.replaceAll('_', ' ')}_${id}_assignsubmission_file/feedback.html`;
      const [parts, notes] = [partsOf(true), partsOf(false)];
      return {
        key: id ?? name,
        student: { name, id },
        uploads: theirs.map(({ upload }) => upload),
        attempts: [{ id: 'latest', label: 'Latest', feedbackPath, parts, notes }],
      };
    }),
  layout: (headings) => worksheet(headings) ?? courseGrades(headings),
  advice: {
    gradebook:
      'In Moodle, open the assignment\'s submissions, choose "Upload grading worksheet" among the actions, and pick gradebook.csv. If you gave Lilypad the whole course\'s grades, use Grades > Import > CSV file instead.',
    feedback:
      'In Moodle, open the assignment\'s submissions, choose "Upload multiple feedback files in a zip" among the actions, and pick feedback.zip. "Feedback files" must be on in the assignment\'s settings.',
  },
};

/** One assignment's "grading worksheet". */
function worksheet({ header, titles, below }: Headings): Layout | undefined {
  const index = indexOf(header, 'grade');
  if (!header.includes('identifier') || index === undefined) return undefined;
  const maxima = below.map((row) => numberIn(row[header.indexOf('maximum grade')]));
  const title = titles[index] ?? '';
  return {
    columns: [{ title, name: title, index, outOf: maxima.find(Boolean) }],
    isOneAssignment: true,
    // By the date, Moodle refuses to overwrite a mark that was changed after the export.
    required: /^(maximum grade|last modified \(grade\))$/,
    // "Participant 123"
    downloadId: (cells) => /\d+$/.exec(cells[header.indexOf('identifier')] ?? '')?.[0],
    otherNameMeans: 'stranger',
    group: indexOf(header, 'group'),
    mayChange: indexOf(header, 'grade can be changed'),
    comments: indexOf(header, 'feedback comments'),
    aboveMaximum: 'skipped',
    isScale: header.includes('scale'),
  };
}

/** The whole course's grades, which do not say what each is out of. */
function courseGrades({ titles }: Headings): Layout | undefined {
  const columns = columnsTitled(titles, /^(Assignment: )?(?<name>.+)\(Real\)$/i);
  if (columns.length === 0) return undefined;
  return { columns: columns.filter(({ title }) => !/^[^:]*\stotal\s+\(Real\)$/i.test(title)) };
}
