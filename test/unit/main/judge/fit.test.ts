import { DEFAULT_DEVICE } from '../../../../common/devices/devices';
import { framing } from '../../../../common/devices/framing';
import { explain } from '../../../../main/judge/explain';
import { misfitsAmong } from '../../../../main/judge/fit';
import { observeLayout } from '../../../../main/judge/layout';

const FRAMING = framing(DEFAULT_DEVICE);
const button = (label, x, y, more = {}) => ({
  ...{ id: label ?? 'bare', label, role: 'button', x, y, width: 80, height: 80 },
  ...more,
});
const A = button('A', 100, 100);
const PANEL = { width: 300, height: 300 };

test.each([
  ['that touch', [A, button('B', 179, 100)], 'met', undefined],
  ['5 pt over each other', [A, button('B', 175, 100)], 'undecided', undefined],
  ['that may be round', [A, button('B', 160, 160)], 'undecided', undefined],
  ['a fifth over each other', [A, button('B', 164, 100)], 'not-met', 'warning'],
  ['half over each other', [A, button('B', 140, 100)], 'not-met', 'fault'],
  ['in two layers', [button(undefined, 100, 100), A], 'met', undefined],
  ['on a panel', [button(undefined, 90, 90, PANEL), A], 'met', undefined],
  ['in a parent', [A, button('B', 140, 100, { parent: 'A' })], 'met', undefined],
  ['stacked, with different words', [A, button('B', 100, 100)], 'undecided', 'warning'],
  ['5 pt off the screen', [button('A', -5, 100, { width: 46 })], 'undecided', 'warning'],
  ['50 pt off the screen', [button('A', -50, 100)], 'not-met', 'fault'],
])('a rubric and the check agree about buttons %s', (_, buttons, verdict, severity) => {
  const misfits = misfitsAmong(buttons, FRAMING.view);
  const verdicts = misfits.map(({ isDoubtful }) => (isDoubtful ? 'undecided' : 'not-met'));
  expect(verdicts[0] ?? 'met').toBe(verdict);
  expect(explain(observeLayout(buttons, FRAMING))[0]?.severity).toBe(severity);
});

test('a misfit names its buttons', () => {
  const misfits = misfitsAmong([A, button('B', 140, 100), button('C', -30, 400)], FRAMING.view);
  expect(misfits.map(({ says }) => says)).toEqual([
    '"C" runs 30 pt past the left edge',
    '"A" overlaps "B"',
  ]);
});
