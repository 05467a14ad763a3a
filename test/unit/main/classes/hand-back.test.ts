import fs from 'node:fs';
import path from 'node:path';
import { withChange } from '../../../../common/marks/marks';
import { quotePath } from '../../../../common/text/wording';
import { classMarksOf } from '../../../../main/classes/class-marks';
import { handBack, prepareHandback } from '../../../../main/classes/hand-back/hand-back';
import { deciding, fileOf, grader, handIn, THREE } from './desk-class';

const GRADEBOOK = [
  'Student,ID,SIS User ID,Section,Essay (11),Pong (12)',
  '    Points Possible,,,,10.00,5.00',
  '"Sample, Ann",1001,a,One,7.00,',
  '"Sample, Bo",1002,b,One,8.00,',
  '"Sample, Di",1004,d,One,9.00,',
  '',
].join('\n');

async function exported(desk, marked, ...changes) {
  const saved = changes.reduce(withChange, marked.saved);
  const whole = classMarksOf({ ...marked, saved });
  const warnings = await handBack(whole, prepareHandback(whole), desk.at('out'));
  return {
    read: (file) => fs.readFileSync(path.join(desk.at('out'), file), 'utf8'),
    /** Whom the warning with these words is about. */
    warned: (words) =>
      warnings.find(({ text }) => text.includes(words))?.who.map(({ name }) => name),
  };
}

test('marks.csv leaves an undecided line empty, and the export warns of it', async () => {
  const desk = grader();
  const marked = await desk.open();
  const adjustment = { amount: -10, unit: 'percent', reason: 'late' };
  const { read, warned } = await exported(
    desk,
    marked,
    deciding(marked, 0, { ball: 0.25, score: 1 }, { adjustment }),
    deciding(marked, 1, { ball: 0 }),
  );
  expect(read('marks.csv').split('\r\n')).toEqual([
    '\uFEFFStudent,ID,ball,score,Total',
    'sampleann,1001,0.5,3,3',
    'samplebo,1002,0,,0',
    'samplecy,1003,,,',
    '',
  ]);
  expect(warned('2 students have 3 lines still open')).toEqual(['samplebo', 'samplecy']);
});

test('the gradebook gets only whole totals, and lists who is unmatched', async () => {
  const desk = grader();
  fs.writeFileSync(desk.at('grades.csv'), GRADEBOOK);
  const marked = await desk.open({ gradebook: 'grades.csv' });
  const { read, warned } = await exported(
    desk,
    marked,
    deciding(marked, 0, { ball: 0.25, score: 1 }),
    deciding(marked, 1, { ball: 1 }),
    deciding(marked, 2, { ball: 1, score: 1 }),
  );
  expect(read('gradebook.csv')).toContain('"Sample, Ann",1001,a,One,3.5\r\n');
  expect(warned('not in the gradebook')).toEqual(['samplecy']);
  expect(read('feedback/sampleann 1001.html')).toContain('Sample, Ann');
});

test('a gradebook with no column named after the rubric is not guessed at', async () => {
  const desk = grader();
  fs.writeFileSync(desk.at('grades.csv'), GRADEBOOK.replace('Pong', 'Game'));
  const { warned } = await exported(desk, await desk.open({ gradebook: 'grades.csv' }));
  expect(warned('no one column')).toEqual([]);
  expect(fs.existsSync(desk.at('out/gradebook.csv'))).toBe(false);
});

test('names and comments stay text', async () => {
  const desk = grader();
  desk.download('moodle.zip', [handIn('=1+1', 7), handIn('<i>Bo', 8)], 'moodle');
  const marked = await desk.open({ source: 'moodle.zip' });
  const comment = '<script>alert(1)</script>';
  const { read } = await exported(
    desk,
    marked,
    ...[0, 1].map((index) => deciding(marked, index, {}, { comment })),
  );
  expect(read('marks.csv')).toContain("\r\n'=1+1 Sample,7,");
  const pages = fs.readdirSync(desk.at('out/feedback')).map((name) => read(`feedback/${name}`));
  expect(pages).toHaveLength(2);
  for (const page of pages) {
    expect(page).toContain('&#60;script&#62;alert(1)');
    expect(page).not.toMatch(/<script|<i>/);
  }
});

test('a feedback page holds its own pictures, and nothing of anyone else or of the grader’s paths', async () => {
  const desk = grader();
  const marked = await desk.open();
  const [ann] = marked.students;
  fs.writeFileSync(desk.at('ball.jpg'), 'evidence');
  const deep = desk.at(`${'long folder/'.repeat(8)}samplebo/game.zip`);
  const lines = [
    {
      id: 'ball',
      verdict: 'not-met',
      why: `It read ${desk.at('samplecy/x.js')}.`,
      exhibits: [{ kind: 'picture', file: 'ball.jpg', caption: 'The ball' }],
    },
    { id: 'score', verdict: 'met', why: 'It counted to three.', exhibits: [] },
  ];
  const findings = [{ message: `${quotePath(deep)} has no page.` }];
  marked.proposals.set(ann.key, { folder: desk.root, checked: { ran: false, findings, lines } });
  const pictures = [fileOf(marked).addPicture(Buffer.from('attached'))];
  const own = {
    students: [{ key: ann.key, lines: [{ id: 'score', share: 0, work: ann.work, pictures }] }],
  };
  const { read } = await exported(
    desk,
    marked,
    own,
    deciding(marked, 1, {}, { comment: 'For Bo' }),
  );

  const page = read('feedback/sampleann 1001.html');
  const addresses = [...page.matchAll(/(?:src|href)="([^"]*)"/g)].map(([, address]) => address);
  expect(addresses).toEqual(
    ['evidence', 'attached'].map((text) => `data:image/jpeg;base64,${btoa(text)}`),
  );
  expect(page).toContain('The submission has no page.');
  expect(page).not.toMatch(/samplebo|samplecy|For Bo|lilypad-test|long folder/);
  // That proposal was overturned.
  expect(page).not.toContain('It counted to three.');
});

test('exporting again replaces Lilypad’s own files, and never one that was edited', async () => {
  const desk = grader(THREE.slice(0, 2));
  const marked = await desk.open();
  await exported(desk, marked);
  fs.appendFileSync(desk.at('out/marks.csv'), 'my note');
  const { read, warned } = await exported(desk, marked, deciding(marked, 0, { ball: 1 }));
  expect(read('marks.csv')).toMatch(/my note$/);
  expect(read('marks (2).csv')).toContain('sampleann,1001,2,,2');
  expect(warned('left as they are')).toEqual(['marks (2).csv']);
  expect(fs.readdirSync(desk.at('out/feedback'))).toHaveLength(2);
});
