import { readGradebook } from '../../../../main/lms';
import { entriesOf, fill, marksOf } from './filling';

const ANN = 'Ann Lee_1_assignsubmission_file/game.zip';
const BEN = 'Ben Okafor_2_assignsubmission_file/game.zip';
const RED = 'Team Red_3_assignsubmission_file/game.zip';
const WORKSHEET = `Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 1,Ann Lee,Submitted,,15.00,Yes,-,
Participant 2,Ben Okafor,Submitted,,15.00,Yes,-,Seen
Participant 3,Dee Fox,No submission,,15.00,No,-,`;
const GROUPS = `Identifier,Full name,Group,Grade,Maximum grade
Participant 1,Ann Lee,Team Red,,15.00
Participant 2,Ben Okafor,Team Red,,15.00
Participant 3,Dee Fox,Team Blue,,15.00`;

test.each([
  [ANN, 'Ann Lee', '1', 'Ann Lee_1'],
  ['Participant_11_assignsubmission_file_game.zip', 'Participant', '11', 'Participant_11'],
  [
    'Participant_13_assignsubmission_onlinetext_onlinetext.html',
    ...['Participant', '13', 'Participant_13'],
  ],
  [
    'Team Red-Ann Lee_1_assignsubmission_file_/game.zip',
    ...['Team Red-Ann Lee', '1', 'Team Red-Ann Lee_1'],
  ],
  ['Ann_Lee_1_assignsubmission_file/game.zip', 'Ann_Lee', '1', 'Ann Lee_1'],
])('%s is read, and named for feedback', async (file, name, id, start) => {
  const feedbackPath = `${start}_assignsubmission_file/feedback.html`;
  expect(await entriesOf([file])).toMatchObject([
    { key: `moodle:${id}`, lms: 'Moodle', student: { name, id }, attempts: [{ feedbackPath }] },
  ]);
});

describe('group work', () => {
  test("goes to each member, and not to the participant with the group's number", async () => {
    const { rows, todo, absent } = fill(GROUPS, await marksOf([RED], 12));
    expect(rows.slice(1)).toEqual([
      'Participant 1,Ann Lee,12,15.00',
      'Participant 2,Ben Okafor,12,15.00',
    ]);
    expect([todo, absent]).toEqual([{}, ['Dee Fox']]);
  });

  test.each([
    ['a worksheet with no groups', WORKSHEET],
    ['a worksheet in which the group has another name', GROUPS.replaceAll('Red', 'Green')],
    ['an anonymous one of those', 'Identifier,Group,Grade\nParticipant 3,Team Blue,'],
    ["the course's grades", 'First name,Last name,Assignment: Frogger (Real)\nAnn,Lee,-'],
  ])('goes to nobody in %s, where nobody is called absent', async (_, text) => {
    const { filled, todo, absent } = fill(text, await marksOf([RED], 12));
    expect([filled, todo, absent]).toEqual([[], { unmatched: ['Team Red'] }, []]);
  });

  test('goes to neither of two groups whose names are alike', async () => {
    const text = GROUPS.replace('Team Blue', 'Team-Red');
    expect(fill(text, await marksOf([RED], 12)).todo).toEqual({ ambiguous: ['Team Red'] });
  });

  test("in the older form goes to the folder's own member", async () => {
    const marks = await marksOf(['Team Red-Ann Lee_1_assignsubmission_file_/game.zip'], 12);
    expect(fill(GROUPS, marks).rows.slice(1)).toEqual(['Participant 1,Ann Lee,12,15.00']);
  });

  test('leaves a member who is marked apart, and one whose number is that of a group', async () => {
    const [, ben, dee] = readGradebook(Buffer.from(GROUPS)).rows;
    const apart = [ben, dee].map(({ key, name }) => ({ key, name, total: 0 }));
    const { filled, todo } = fill(GROUPS, [...(await marksOf([RED], 12)), ...apart]);
    expect([filled.map(({ row, value }) => `${row.name} ${value}`), todo]).toEqual([
      ['Ann Lee 12', 'Ben Okafor 0', 'Dee Fox 0'],
      {},
    ]);
  });
});

test('an anonymous participant is matched by number', async () => {
  const marks = await marksOf(['Participant_2_assignsubmission_file_game.zip'], 9);
  expect(fill(WORKSHEET, marks).filled).toMatchObject([{ row: { name: 'Ben Okafor' } }]);
});

test('a mark above the maximum, which Moodle would skip, is left out and reported', async () => {
  const { rows, todo } = fill(WORKSHEET, await marksOf([ANN, BEN], 16, 15));
  expect(rows).toEqual([
    'Identifier,Full name,Grade,Maximum grade,Last modified (grade)',
    'Participant 2,Ben Okafor,15,15.00,-',
  ]);
  expect(todo).toEqual({ skipped: ['Ann Lee: 16 / 15'] });
});

test('a scale gets no numbers', async () => {
  const text = 'Identifier,Full name,Grade,Scale\nParticipant 1,Ann Lee,,"Fail\nPass"';
  const { filled, todo } = fill(text, await marksOf([ANN], 12));
  expect([filled, todo]).toEqual([[], { scale: ['Ann Lee: 12 / 15'] }]);
});

test("a comment goes in as text, and a student without one keeps Moodle's", async () => {
  const [ann, ben] = await marksOf([ANN, BEN], 12, 9);
  const { rows, todo } = fill(WORKSHEET, [{ ...ann, comment: '=1 <b>\nGood' }, ben]);
  expect(rows.slice(1)).toEqual([
    'Participant 1,Ann Lee,12,15.00,-,<p>=1 &#60;b&#62;<br>Good</p>',
    'Participant 2,Ben Okafor,9,15.00,-,Seen',
  ]);
  expect(todo).toEqual({});
  expect(fill(WORKSHEET, [{ ...ben, comment: 'New' }]).todo).toEqual({
    'comment-replaced': ['Ben Okafor'],
  });
});

test('an excused student and a locked one are left to the grader', () => {
  const { filled, todo } = fill(WORKSHEET, [
    { key: 'moodle:1', name: 'Ann Lee', excused: true },
    { key: 'moodle:3', name: 'Dee Fox', total: 0 },
  ]);
  expect([filled, todo]).toEqual([[], { excused: ['Ann Lee'], locked: ['Dee Fox'] }]);
});

test('a worksheet in another language is refused with that cause', () => {
  const text = 'ID,"Vollständiger Name",Status,Bewertung,Bestwertung';
  expect(() => readGradebook(Buffer.from(text))).toThrow('with its headings in English');
});
