import { driveGame } from './support/agent';
import { CONFINED, folderWith } from './support/outside';

const HEAD = `${CONFINED}<meta charset="utf-8"><meta name="viewport" content="width=device-width"><body style="margin: 0">`;
const library = (file) => `<script src="https://cdn.jsdelivr.net/npm/${file}"></script>`;
const PHASER = library('phaser@3.60.0/dist/phaser.min.js');
const PIXI = library('pixi.js@5.3.12/dist/pixi.min.js');
const ART = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="128"><rect x="8" y="64" width="32" height="48"/></svg>`;

async function open(body) {
  const game = await driveGame(folderWith({ 'index.html': HEAD + body, 'bug.svg': ART }));
  await game.phone.advance(200);
  return game;
}

/** For each pad in turn, the ids of the things that look different while the page's `light(pad)` holds. */
function changesByPad(run, count) {
  return run(async (agent, count) => {
    const looks = async (pad) => {
      window.light(pad);
      await agent.advance(300);
      return agent.look().elements.map(({ id, picture, style }) => [id, `${picture} ${style}`]);
    };
    const dark = new Map(await looks(-1));
    const changes = [];
    for (let pad = 0; pad < count; pad++)
      changes.push(
        (await looks(pad)).filter(([id, look]) => dark.get(id) !== look).map(([id]) => id),
      );
    return changes;
  }, count);
}

test('each way to light a pad in the DOM changes that pad, and no other', async () => {
  const LIT = {
    colour: '#colour.on { background: lime }',
    faded: '#faded { transition: opacity 0.2s } #faded.on { opacity: 0.3 }',
    filter: '#filter.on { filter: brightness(2) }',
    glow: '#glow.on { box-shadow: 0 0 30px gold }',
    outline: '#outline.on { outline: 2px solid red }',
    grown: '#grown.on { transform: scale(1.1) }',
    overlay: `#overlay.on::after { content: ''; background: #fff8 }`,
    behind: '#behind { background-image: url(bug.svg) } #behind.on { background-color: red }',
    border: '#border { background: none; border: 9px solid red } #border.on { border-color: pink }',
  };
  const { run } = await open(`
    <style>div { width: 30px; height: 30px; background: green } ${Object.values(LIT).join(' ')}
      section.on { opacity: 0.5 } path.on { fill-opacity: 0.5 }</style>
    ${Object.keys(LIT)
      .map((id) => `<div class="pad" id="${id}"></div>`)
      .join('')}
    <section class="pad"><div id="inner"></div></section>
    <svg width="160" height="160"><path class="pad" id="left" d="M0 0h80v80z"/><path class="pad" id="right" d="M80 0h80v80z"/></svg>
    <p id="host"></p><script>
      const root = host.attachShadow({ mode: 'open' });
      root.innerHTML = '<style>.on { opacity: 0.5 }</style><button id="shadowed">Go</button>';
      const pads = [...document.querySelectorAll('.pad'), root.lastChild];
      window.light = (lit) => pads.forEach((pad, index) => pad.classList.toggle('on', index === lit));
    </script>`);
  const ids = [...Object.keys(LIT), 'inner', 'left', 'right', 'shadowed'];
  const changes = await changesByPad(run, ids.length);
  expect(changes.map(([id]) => id)).toEqual(ids.map((id) => `#${id}`));
  expect(changes.flat()).toEqual([...ids.map((id) => `#${id}`), 'Go']);
});

test.each([
  ['wedges', 'pen.moveTo(150, 150); pen.arc(150, 150, 140, from, from + Math.PI / 2); pen.fill()'],
  [
    'thick arcs',
    'pen.lineWidth = 80; pen.arc(150, 150, 100, from, from + Math.PI / 2); pen.stroke()',
  ],
])('four %s that touch on a canvas are four pads', async (_name, drawPad) => {
  const { run } = await open(`<canvas width="300" height="300"></canvas><script>
    const pen = document.querySelector('canvas').getContext('2d');
    const ways = [{ globalAlpha: 0.5 }, { shadowOffsetY: 4, shadowColor: 'black' }, { shadowBlur: 9, shadowColor: 'gold' }, { fillStyle: 'pink', strokeStyle: 'pink' }];
    window.light = (lit) => {
      pen.clearRect(0, 0, 300, 300);
      ['red', 'green', 'blue', 'orange'].forEach((colour, pad) => {
        const from = (pad + 0.5) * Math.PI / 2;
        pen.save();
        Object.assign(pen, { fillStyle: colour, strokeStyle: colour }, pad === lit && ways[pad]);
        pen.beginPath(); ${drawPad}; pen.restore();
      });
    };</script>`);
  expect(await changesByPad(run, 4)).toEqual([['shape'], ['shape-2'], ['shape-3'], ['shape-4']]);
});

describe.each([
  [
    'the DOM',
    `<img src="bug.svg" style="position: absolute; left: 100px; top: 100px; transform: scaleX(-1)">
    <script>window.light = (lit) => (document.images[0].style.opacity = lit ? 1 : 0.5)</script>`,
  ],
  [
    'a 2D canvas',
    `<canvas width="300" height="300"></canvas><script>const bug = new Image(); bug.src = 'bug.svg';
      const pen = document.querySelector('canvas').getContext('2d'); pen.scale(-1, 1);
      bug.onload = window.light = (lit) => {
        pen.clearRect(0, 0, -300, 300); pen.globalAlpha = lit ? 1 : 0.5; pen.drawImage(bug, -164, 100); };</script>`,
  ],
  [
    'Phaser',
    `${PHASER}<script>new Phaser.Game({ width: 300, height: 300, scene: { preload() { this.load.image('bug', 'bug.svg'); },
      create() { const bug = this.add.image(132, 164, 'bug').setFlipX(true); window.light = (lit) => bug.setAlpha(lit ? 1 : 0.5); } } });</script>`,
  ],
  [
    'PixiJS',
    `${PIXI}<script>const app = new PIXI.Application({ width: 300, height: 300 }); document.body.append(app.view);
      const art = new Image(); art.src = 'bug.svg';
      art.onload = () => { const bug = app.stage.addChild(PIXI.Sprite.from(art)).setTransform(164, 100, -1, 1);
        window.light = (lit) => (bug.tint = lit ? 0xffffff : 0xff0000); };</script>`,
  ],
])('in %s', (_name, body) => {
  test('a flipped sprite tells where its visible pixels are, and when it is dimmed', async () => {
    const { run } = await open(body);
    const sprites = await run((agent) =>
      agent.look().elements.filter(({ role }) => role === 'sprite'),
    );
    expect(sprites).toMatchObject([
      { x: 100, y: 100, inkBox: { x: 124, y: 164, width: 32, height: 48 } },
    ]);
    expect(sprites[0].style).toBeUndefined();
    expect(await changesByPad(run, 1)).toEqual([[sprites[0].id]]);
  });
});
