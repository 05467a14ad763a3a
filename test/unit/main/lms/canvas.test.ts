import { canvas, entriesOf, fill, marksOf, page } from './filling';

const UUID = '3f2b8c1e-5a7d-4e21-9b0c-1d2e3f4a5b6d';
const GRADEBOOK = `Student,ID,SIS User ID,SIS Login ID,Section,Essay (1),Frogger (2),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,10.00,100.00,(read only)
"Lee, Ann",1001,01,alee,One,7.00,,70
"Okafor, Ben",1002,02,bokafor,One,8.00,,80
"Fox, Dee",1005,05,dfox,One,9.00,50.00,90
"Student, Test",1099,,9f8e7d,One,,,`;

test.each([
  ['leeann_1001_88001_game-1.zip', 'leeann', '1001', false, 'leeann_1001_88001_feedback.html'],
  [
    'okaforben_LATE_1002_88002_index-2.html',
    ...['okaforben', '1002', true, 'okaforben_1002_88002_feedback.html'],
  ],
  ['李明_1004_88005_游戏.zip', '李明', '1004', false, '李明_1004_88005_feedback.html'],
  ['foxdee_1005_link.html', 'foxdee', '1005', false, undefined],
  ['7_LATE_1001_88001_game.zip', '7', '1001', true, 'group7_1001_88001_feedback.html'],
  ['lee_ann1001_question_77_88001_game.zip', 'leeann', '1001', false, undefined],
])('%s is read, and named for feedback', async (file: string, name, id, late, feedbackPath) => {
  const [entry] = await entriesOf([file]);
  expect(entry).toMatchObject({ key: `canvas:${id}`, lms: 'Canvas', student: { name, id, late } });
  expect(entry.attempts[0].feedbackPath).toBe(feedbackPath);
});

test('a page that was renamed with a UUID is index.html again', async () => {
  const [{ attempts }] = await entriesOf({
    [`leeann_1001_88001_index-${UUID}.html`]: page(),
    [`leeann_1001_88002_about-${UUID}.html`]: page(),
  });
  const submission = await attempts[0].open();
  expect(submission.pages[0]).toBe('index.html');
  submission.dispose();
});

test("a quiz's uploads go to their students, and not to the question's number", async () => {
  const files = ['lee_ann1001_question_77_88001_a.zip', 'okafor_ben1002_question_77_88002_a.zip'];
  const { rows, todo } = fill(GRADEBOOK, await marksOf(files, 15, 3));
  expect(rows.slice(2)).toEqual([
    '"Lee, Ann",1001,01,alee,One,100',
    '"Okafor, Ben",1002,02,bokafor,One,20',
  ]);
  expect(todo).toEqual({});
});

test('the copy has who each student is, the one assignment, and only the rows filled', async () => {
  const files = ['leeann_1001_88001_game.zip', 'okaforben_1002_88002_game.zip'];
  const { rows, todo, absent, filled } = fill(GRADEBOOK, await marksOf(files, 12));
  expect(rows).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Frogger (2)',
    'Points Possible,,,,,100.00',
    '"Lee, Ann",1001,01,alee,One,80',
  ]);
  expect(filled).toMatchObject([{ value: '80', points: 80, row: { key: 'canvas:1001' } }]);
  expect([todo, absent]).toEqual([{}, ['Fox, Dee']]);
});

test('a bonus goes in, and an excused student gets EX', () => {
  const excused = { ...canvas('1005', 'Fox, Dee'), excused: true };
  const { filled, todo } = fill(GRADEBOOK, [canvas('1001', 'leeann', 16.5), excused]);
  expect(filled.map(({ value }) => value)).toEqual(['110', 'EX']);
  expect(todo).toEqual({ replaced: ['Fox, Dee: was 50.00'] });
});

test("a group's mark goes to the one member who is known, and nobody is called absent", async () => {
  const files = ['teamred_1001_88001_game.zip', 'foxes_1005_88002_game.zip'];
  const { filled, todo, absent } = fill(GRADEBOOK, await marksOf(files, 7.5, 15));
  expect(filled.map(({ row, value }) => [row.name, value])).toEqual([
    ['Fox, Dee', '50'],
    ['Lee, Ann', '100'],
  ]);
  expect([todo, absent]).toEqual([{ 'part-group': ['foxes: Fox, Dee', 'teamred: Lee, Ann'] }, []]);
});

test('a student with a new surname is no group, and one of another section hides nobody', () => {
  const marks = [canvas('1001', 'kimann', 15), canvas('7', 'a', 1), canvas('8', 'b', 1)];
  const { todo, absent } = fill(GRADEBOOK, marks);
  expect([todo, absent]).toEqual([{ unmatched: ['a', 'b'] }, ['Okafor, Ben', 'Fox, Dee']]);
});

test('an anonymous download says why its marks cannot be imported', async () => {
  const files = ['LATE_anon_Zz9k1_88002_game.zip'];
  const { filled, actions, absent } = fill(GRADEBOOK, await marksOf(files, 15));
  expect([filled, absent]).toEqual([[], []]);
  expect(actions).toMatchObject([
    { kind: 'anonymous', text: expect.stringContaining('until its marks are posted') },
  ]);
  expect((await entriesOf(files))[0].attempts[0].feedbackPath).toBeUndefined();
});

test('a name that a spreadsheet would run stays text', () => {
  const { rows } = fill('Student,ID,Frogger (1)\n=1+1,1,', [canvas('1', '11', 5)]);
  expect(rows[1]).toBe(`"'=1+1",1,5`);
});
