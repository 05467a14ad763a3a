import { CANVAS, drivePage, PHASER, PIXI } from './support/pages';

const ART = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="128"><rect x="8" y="64" width="32" height="48"/></svg>`;
const open = (body) => drivePage(body, { 'bug.svg': ART });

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
      #far.on { opacity: 0.7; transform: translateY(4px) } section.on { opacity: 0.5 } path.on { fill-opacity: 0.5 }</style>
    ${Object.keys(LIT)
      .map((id) => `<div class="pad" id="${id}"></div>`)
      .join('')}
    <section class="pad"><div id="inner"></div></section>
    <svg width="160" height="160"><path class="pad" id="left" d="M0 0h80v80z"/><path class="pad" id="right" d="M80 0h80v80z"/></svg>
    <div class="pad" id="far" style="margin-top: 900px"></div>
    <p id="host"></p><script>
      const root = host.attachShadow({ mode: 'open' });
      root.innerHTML = '<style>.on { opacity: 0.5 }</style><button id="shadowed">Go</button>';
      const pads = [...document.querySelectorAll('.pad'), root.lastChild];
      window.light = (lit) => pads.forEach((pad, index) => pad.classList.toggle('on', index === lit));
    </script>`);
  const ids = [...Object.keys(LIT), 'inner', 'left', 'right', 'far', 'shadowed'];
  expect(await changesByPad(run, ids.length)).toEqual(ids.map((id) => [`#${id}`]));
});

test.each([
  ['wedges', 'pen.moveTo(150, 150); pen.arc(150, 150, 140, from, from + Math.PI / 2); pen.fill()'],
  [
    'thick arcs',
    'pen.lineWidth = 80; pen.arc(150, 150, 100, from, from + Math.PI / 2); pen.stroke()',
  ],
])('four %s that touch on a canvas are four pads', async (_name, drawPad) => {
  const { run } = await open(`${CANVAS}<script>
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
    `${CANVAS}<script>const bug = new Image(); bug.src = 'bug.svg';
      pen.scale(-1, 1);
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

test('a pad under a clear layer is no button, and is still seen', async () => {
  const { look } =
    await open(`<button id="pad" style="width: 90px; height: 90px; background: red"></button>
    <div style="position: fixed; inset: 0"></div>`);
  expect(await look('button')).toEqual([]);
  expect(await look('sprite')).toMatchObject([{ id: '#pad', shape: true }]);
});

test('shapes on a canvas stay apart as they touch and cross, and a car stays whole', async () => {
  const { run, look } = await open(`${CANVAS}<script>
    const box = (colour, ...place) => { pen.fillStyle = colour; pen.fillRect(...place); };
    const disc = (colour, x, y, radius) => { pen.fillStyle = colour; pen.beginPath(); pen.arc(x, y, radius, 0, 7); pen.fill(); };
    pen.scale(2, 2);
    function draw(x) {
      pen.fillStyle = 'white'; pen.beginPath(); pen.rect(0, 0, 150, 150); pen.fill();
      pen.fillStyle = 'red'; pen.beginPath();
      for (const left of [0, 20, 40]) pen.rect(left, 0, 20, 10);
      pen.fill();
      disc('red', x, 10, 4);
      box('green', 40, 30, 20, 50);
      disc('yellow', x, 50, 6); disc('black', x + 2, 48, 1);
      box('green', 100, 30, 20, 50);
      pen.fillText(x, x + 55, 60);
      box('blue', x, 100, 30, 10); disc('black', x + 5, 110, 3); disc('black', x + 25, 110, 3);
    }
    draw(80);
  </script>`);
  const before = await look('sprite');
  expect(before.map(({ width }) => Math.round(width))).toEqual([40, 40, 40, 16, 40, 24, 40, 60]);
  await run(() => window.draw(50));
  const named = (things) => things.map(({ id, picture, width }) => [id, picture, width]);
  expect(named(await look('sprite'))).toEqual(named(before));
  expect(await look('text')).toMatchObject([{ label: '50' }]);
});
