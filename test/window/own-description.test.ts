import path from 'node:path';
import { checkEach, pageWith } from './support/checking';
import { folderWith } from './support/outside';

const RUBRIC = `lines:
  - { id: claimed, title: Help, points: 1, steps: [{ expect: { buttons: Help, within: 0.2 s } }] }
  - { id: drawn, title: Play, points: 1, steps: [{ expect: { buttons: Play, within: 0.2 s } }] }`;

const CLAIMS = `<script>const button = (label, y) => ({ id: label, role: 'button', label, x: 60, y, width: 160, height: 56 });
  window.lilypad = { inspect: () => ({ elements: [button('Play', 200), button('Help', 300),
    { id: 'pond', role: 'area', x: 0, y: 0, width: innerWidth, height: innerHeight }] }) }</script>`;

test("a page's own inspect() earns no rubric line and does not show that it ran", async () => {
  const rubric = path.join(folderWith({ 'menu.yaml': RUBRIC }), 'menu.yaml');
  const { blank, boastful, plain } = await checkEach(
    {
      blank: `<!doctype html><meta name="viewport" content="width=device-width">${CLAIMS}`,
      boastful: pageWith(CLAIMS),
      plain: pageWith(''),
    },
    { flags: ['--rubric', rubric] },
  );
  const brief = ({ verdict, usedInspectHook, rubric }) => ({
    ran: verdict !== 'did-not-run',
    usedInspectHook,
    met: rubric.lines.filter(({ verdict }) => verdict === 'met').map(({ id }) => id),
  });
  expect([blank, boastful, plain].map(brief)).toEqual([
    { ran: false, usedInspectHook: false, met: [] },
    { ran: true, usedInspectHook: true, met: ['drawn'] },
    { ran: true, usedInspectHook: false, met: ['drawn'] },
  ]);
});
