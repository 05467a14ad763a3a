import { groupBy } from '../../../../common/group-by';
import type { Part } from '../tree';
import { ownName, readTitles, type Format } from './format';

/** `First Last_ID_assignsubmission_file[_[name.zip]]`. The group of those with none has no id. */
const TITLE = /^(.+?)(?:_(\d+))?_assignsubmission_([a-z\d]+)(?:_(.*))?$/s;

export interface MoodleTitle {
  name: string;
  /** The participant's number in this assignment, as in its grading worksheet. */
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
export const moodle: Format = {
  lms: 'Moodle',
  authors: (uploads) =>
    groupBy(readTitles(uploads, readMoodleTitle), ({ id, name }) => id ?? name).map((theirs) => {
      const [{ id, name }] = theirs;
      const partsOf = (areFiles: boolean): Part[] =>
        theirs
          .filter(({ plugin }) => (plugin === 'file') === areFiles)
          .map(({ upload, file }) => ({ ...upload, name: file ?? ownName(upload) }));
      return {
        key: id ?? name,
        name,
        id,
        uploads: theirs.map(({ upload }) => upload),
        attempts: [{ id: 'latest', label: 'Latest', parts: partsOf(true), notes: partsOf(false) }],
      };
    }),
};
