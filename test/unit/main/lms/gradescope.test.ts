import { entriesOf, fill, marksOf, page, textIn } from './filling';

const person = (name: string, sid: string, login: string) =>
  `  - :name: ${name}\n    :sid: ${sid}\n    :email: ${login}@example.com\n`;
const METADATA = `---
submission_9001:
  :submitters:
${person('Ann Lee', '0101', 'alee')}  :created_at: 2026-01-05 23:59:01.000000000 Z
  :results:
    output: ${'x'.repeat(200_000)}
submission_9002:
  :submitters:
${person('Ben Okafor', "'0102'", 'bokafor')}${person('Dee Fox', '', 'dfox')}`;
const exported = (metadata = METADATA) => ({
  'assignment_123_export/submission_9001/index.html': page('ann'),
  'assignment_123_export/submission_9002/index.html': page('pair'),
  'assignment_123_export/submission_metadata.yml': metadata,
});
const GRADEBOOK = `Student,ID,SIS User ID,Frogger (1)
Points Possible,,,15
"Lee, Annie",1,0101,
"Okafor, Ben",2,0102,
"Fox, Dee",3,0103,`;

test('an export names its students, under keys that outlast a resubmission', async () => {
  const [pair, ann] = await entriesOf(exported());
  expect(ann).toMatchObject({
    key: 'gradescope:alee@example.com',
    lms: 'Gradescope',
    student: { name: 'Ann Lee', studentNumber: '0101', email: 'alee@example.com' },
  });
  expect([pair.name, await textIn(pair.attempts[0])]).toEqual([
    'Ben Okafor & Dee Fox',
    page('pair'),
  ]);
});

test("a group's mark goes to every member in another LMS's gradebook", async () => {
  const { rows, todo } = fill(GRADEBOOK, await marksOf(exported(), 9, 12));
  expect([rows.slice(2), todo]).toEqual([
    ['"Lee, Annie",1,0101,12', '"Okafor, Ben",2,0102,9', '"Fox, Dee",3,0103,9'],
    {},
  ]);
});

test('a group with a member who has no row is reported', async () => {
  const { todo } = fill(GRADEBOOK.replace('Fox', 'Gray'), await marksOf(exported(), 9, 12));
  expect(todo).toEqual({ 'part-group': ['Ben Okafor & Dee Fox: Okafor, Ben'] });
});

test.each(['', 'a: [', '- 1', 'submission_9001: 5'])(
  'with %j for its list, no submission is lost',
  async (metadata) => {
    const entries = await entriesOf(exported(metadata));
    expect(entries.map(({ name }) => name)).toEqual(['submission_9001', 'submission_9002']);
  },
);
