import { readGradebook } from '../../../../main/lms';
import { entriesOf, fill, game, marksOf } from './filling';

const FILES = {
  'Frogger_alee01_attempt_2026-01-05-23-59-01_game.zip': game(),
  'Frogger_alee01_attempt_2026-01-05-23-59-01.txt': 'Name: Ann Lee (alee01)\n',
};
const GRADEBOOK = `"Last Name","First Name","Username","Student ID","Last Access","Availability","Total [Total Pts: up to 15 Score] |660461","Essay [Total Pts: 5 Letter] |660462","Frogger [Total Pts: 15 Score] |660463"
"Lee","Ann","alee02","02","","Yes","","",""
"Lee","Ann","alee01","01","","Yes","","","Needs Grading"
"Gray_PreviewUser","Cy","cgray_previewuser","","","Yes","","",""`;

test('a download gives the username and the name, and takes no feedback', async () => {
  const [{ key, student, attempts }] = await entriesOf(FILES);
  expect([key, student, attempts[0].feedbackPath]).toEqual([
    'blackboard:alee01',
    { name: 'Ann Lee', id: 'alee01' },
    undefined,
  ]);
});

test("a mark goes in by username, under the column's own number", async () => {
  const { rows, todo, absent } = fill(GRADEBOOK, await marksOf(FILES, 12));
  expect(rows).toEqual([
    'Last Name,First Name,Username,Student ID,Frogger [Total Pts: 15 Score] |660463',
    'Lee,Ann,alee01,01,12',
  ]);
  expect([todo, absent]).toEqual([{}, ['Ann Lee']]);
});

test('a total and a letter grade are no columns for points', () => {
  const tabbed = Buffer.from(`\ufeff${GRADEBOOK.replaceAll('","', '"\t"')}`, 'utf16le');
  expect(readGradebook(tabbed).columns).toMatchObject([{ name: 'Frogger', outOf: 15 }]);
});
