import { parseDocument } from 'yaml';
import { z } from 'zod';
import { groupBy } from '../../common/group-by';
import type { Person } from '../../common/students';
import type { Adapter } from './adapter';

const METADATA = 'submission_metadata.yml';
/** It holds the autograder's output too, for every attempt. */
const MOST_METADATA_BYTES = 50e6;

const optional = z
  .string()
  .nullish()
  .transform((text) => (text === '' || text === null ? undefined : text));
/** Ruby writes its symbols with a colon. */
const submitter = z
  .object({ ':name': z.string(), ':sid': optional, ':email': optional })
  .transform((each): Person => ({
    name: each[':name'],
    studentNumber: each[':sid'],
    email: each[':email'],
  }));
const submission = z.object({ ':submitters': z.tuple([submitter], submitter) });
const metadata = z.record(z.string(), submission.optional().catch(undefined)).catch({});

/** Its export has `submission_9001/` for each student or group, and one file that says whose. */
export const gradescope: Adapter = {
  lms: 'Gradescope',
  async authors(uploads, download) {
    const list = uploads.find(({ title }) => title === METADATA);
    if (!list) return [];
    const [text = ''] = await download.texts([list.path], MOST_METADATA_BYTES);
    // The failsafe schema keeps the zeros at the start of a student number.
    const document = parseDocument(text, { schema: 'failsafe', uniqueKeys: false });
    if (document.errors.length > 0) return [];
    const submissions = metadata.parse(document.toJS({ maxAliasCount: -1 }));
    const found = uploads.flatMap((upload) => {
      const people = submissions[upload.title]?.[':submitters'];
      return people ? [{ upload, people, key: keyOf(people) ?? upload.title }] : [];
    });
    const latestFirst = found.toSorted((a, b) =>
      b.upload.title.localeCompare(a.upload.title, 'en', { numeric: true }),
    );
    return groupBy(latestFirst, ({ key }) => key).map((theirs) => {
      const [{ key, people }] = theirs;
      const name = people.map((person) => person.name).join(' & ');
      return {
        key,
        formerKeys: theirs.map(({ upload }) => upload.title),
        student:
          people.length > 1
            ? { name, members: people }
            : { ...people[0], id: people[0].studentNumber },
        uploads: theirs.map(({ upload }) => upload),
        attempts: theirs.map(({ upload }) => ({
          id: upload.title,
          label: upload.title.replace('submission_', 'Submission '),
          parts: [{ ...upload, name: upload.isFolder ? '' : upload.title }],
          notes: [],
        })),
      };
    });
  },
  advice: {
    gradebook:
      "Gradescope cannot import marks from a file. Enter them from marks.csv, or give Lilypad your LMS's gradebook and import the marks there.",
    feedback:
      'Gradescope takes no feedback files. Send each student their page from the feedback folder.',
  },
};

/** Not the submission's number, which changes when the student hands in again. */
function keyOf(people: Person[]): string | undefined {
  const ids = people.map(({ email, studentNumber }) => email?.toLowerCase() ?? studentNumber);
  return ids.every(Boolean) ? ids.sort().join('+') : undefined;
}
