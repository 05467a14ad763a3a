import { entriesOf, fill, game, marksOf, page, textIn } from './filling';

const COLUMN = 'Frogger Points Grade <Numeric MaxPoints:15>';
const NO_NAMES = `OrgDefinedId,Username,${COLUMN},End-of-Line Indicator
#101234567,#alee01,,#
#N0123456,#alee02,,#`;
const PLAIN = '5001-4410 - Ann Lee - Sep 20, 2026 1035 PM';

test.each([
  [PLAIN, '/', {}, Date.UTC(2026, 8, 20, 22, 35), undefined],
  [
    '5001-4410 - Lee Ann 101234567- Nov 13, 2026 1126 PM',
    ...['/', { studentNumber: '101234567' }, Date.UTC(2026, 10, 13, 23, 26), 'alee01'],
  ],
  [
    '5001-44100 - N0123456 - Ann Lee- 11 January, 2026 1159 PM',
    ...[' - ', { studentNumber: 'N0123456' }, Date.UTC(2026, 0, 11, 23, 59), 'alee02'],
  ],
  [
    '5001-4410 - alee01 Ann Lee - Sep 20, 2026 1035 PM',
    ...['/', { login: 'alee01' }, Date.UTC(2026, 8, 20, 22, 35), 'alee01'],
  ],
  [
    '5001-4410 - alee01 - Ann Lee - Sep 20, 2026 1035 PM',
    ...['/', { login: 'alee01' }, Date.UTC(2026, 8, 20, 22, 35), 'alee01'],
  ],
])(
  '%s is Ann Lee, and her folder takes the feedback',
  async (folder, before, more, time, login) => {
    const files = [`${folder}${before}game.zip`];
    const [{ key, student, attempts }] = await entriesOf(files);
    expect([key, student]).toEqual([
      'brightspace:5001',
      { name: 'Ann Lee', id: '5001', ...(more as object) },
    ]);
    expect(attempts).toMatchObject([{ id: `${time}`, feedbackPath: `${folder}/feedback.html` }]);
    expect(fill(NO_NAMES, await marksOf(files, 12)).filled[0]?.row.login).toBe(login);
  },
);

test('the final version beats the draft', async () => {
  const [{ attempts }] = await entriesOf({
    '5001-4410 - Ann Lee- Nov 1, 2026 926 AM - draft.zip': game('draft'),
    '5001-4410 - Ann Lee- Nov 13, 2026 1126 PM - final.zip': game('final'),
  });
  expect(await Promise.all(attempts.map((each) => textIn(each)))).toEqual(
    ['final', 'draft'].map(page),
  );
});

describe('a later upload with no game in it', () => {
  const at = (time: number) => `5002-4410 - Ben Okafor - Sep 20, 2026 ${time} PM`;

  test('adds to the game before it', async () => {
    const [{ attempts }] = await entriesOf({
      [`${at(930)}/game.zip`]: game('first'),
      [`${at(935)}/game.zip`]: game('second'),
      [`${at(937)}/README.pdf`]: '%PDF',
      [`${at(939)} - notes.txt`]: '',
    });
    expect(await Promise.all(attempts.map((each) => textIn(each)))).toEqual(
      ['second', 'second', 'second', 'first'].map(page),
    );
  });

  test('replaces a file of the same name', async () => {
    const [{ attempts }] = await entriesOf({
      [`${at(935)}/index.html`]: page(),
      [`${at(935)}/game.js`]: 'broken',
      [`${at(937)}/game.js`]: 'fixed',
    });
    const [latest] = attempts;
    expect([await textIn(latest), await textIn(latest, 'game.js')]).toEqual([page(), 'fixed']);
  });
});

test('an export without names asks for another, and calls nobody absent', async () => {
  const { actions, absent } = fill(NO_NAMES, await marksOf([`${PLAIN}/game.zip`], 12));
  expect(actions).toMatchObject([
    { kind: 'no-names', text: expect.stringContaining('again with first and last names') },
  ]);
  expect(absent).toEqual([]);
});

test('a mark above the maximum is written, and reported as one that may be capped', () => {
  const { rows, todo } = fill(NO_NAMES, [{ key: 'a', name: 'Ann', login: 'alee01', total: 16 }]);
  expect(rows).toEqual([NO_NAMES.split('\n')[0], '#101234567,#alee01,16,#']);
  expect(todo).toEqual({ capped: ['Ann: 16 / 15'] });
});
