import { CANVAS, drivePage, PHASER, PIXI } from './support/pages';

const labelsOf = async ({ look }) => (await look('text')).map(({ label }) => label);
const svg = (width, height, inside) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${inside}</svg>`;

test('words in the DOM are read in their order, through inline children and fields', async () => {
  const long = `${'word '.repeat(100)}end`;
  const page = await drivePage(`
    <p>Score: <b>3</b> of <i>1<u>0</u></i></p>
    <p><i>Game</i> over<br>Again?</p>
    <p>Lives <span id="lives">2</span></p>
    <h1>${[...'BIG WIN'].map((letter) => `<span style="display: inline-block; min-width: 0.3em">${letter}</span>`).join('')}</h1>
    <input disabled value="11"> <input readonly value="12"> <input value="typed"><p><output>13</output></p>
    <p>${long}</p>`);
  expect(await labelsOf(page)).toEqual([
    ...['Score: 3 of 10', 'Game over Again?', 'Lives 2', '2', 'BIG WIN'],
    ...['11', '12', '13', long],
  ]);
  expect((await page.look('text'))[3]).toMatchObject({ id: '#lives', parent: 'Lives 2' });
});

test('letters that are drawn one by one on a canvas are words, and two scores stay two', async () => {
  const page = await drivePage(`${CANVAS}<script>
    pen.font = '20px sans-serif';
    [...'WILL IT'].forEach((letter, index) => {
      for (const draw of ['strokeText', 'fillText']) pen[draw](letter, 10 + 24 * index, 30 + 3 * (index % 2));
    });
    let x = 10;
    for (const letter of 'Game over!') { pen.fillText(letter, x, 150); x += pen.measureText(letter).width; }
    pen.fillText('3', 130, 250); pen.fillText('5', 160, 250);
  </script>`);
  expect(await labelsOf(page)).toEqual(['WILL IT', 'Game over!', '3', '5']);
});

test('Phaser’s single letters and bitmap fonts are read', async () => {
  const page = await drivePage(
    `${PHASER}<script>new Phaser.Game({ width: 300, height: 300, scene: {
      preload() { this.load.image('font', 'font.svg'); },
      create() {
        ['MOON', 'RUN 2'].forEach((row, line) =>
          [...row].forEach((letter, index) => this.add.text(30 * index, 40 * line, letter, { fontSize: 30 })));
        this.cache.bitmapFont.add('font', Phaser.GameObjects.RetroFont.Parse(this, { image: 'font', width: 10, height: 10, chars: 'GO', charsPerRow: 2 }));
        this.add.bitmapText(100, 200, 'font', 'GO').setScale(2);
      } } });</script>`,
    { 'font.svg': svg(20, 10, '<rect width="20" height="10"/>') },
  );
  expect(await page.look('text')).toMatchObject([
    { label: 'MOON RUN 2' },
    { label: 'GO', x: 100, y: 200, width: 40, height: 20 },
  ]);
});

test('PixiJS’s bitmap fonts are read', async () => {
  const page = await drivePage(`${PIXI}<script>
    const app = new PIXI.Application({ width: 300, height: 300 }); document.body.append(app.view);
    PIXI.BitmapFont.from('font', { fontSize: 20 });
    app.stage.addChild(new PIXI.BitmapText('Score 7', { fontName: 'font' }));</script>`);
  expect(await page.look('text')).toMatchObject([{ label: 'Score 7', fontSize: 20 }]);
});

test('words that tiles paint over are gone, and those beside the tiles stay', async () => {
  const page = await drivePage(
    `${CANVAS}<script>
      const tile = new Image(); tile.src = 'tile.svg';
      let x = 0;
      function frame() {
        for (const top of [0, 50]) for (let left = 0; left < 300; left += 50) pen.drawImage(tile, left, top);
        pen.fillRect(x++, 120, 10, 10);
        if (x === 2) for (const [words, y] of [['Lives 3', 20], ['Ready', 100], ['Level 1', 250]]) pen.fillText(words, 40, y);
        requestAnimationFrame(frame);
      }
      tile.onload = frame;
    </script>`,
    { 'tile.svg': svg(50, 100, '<rect y="40" width="50" height="60"/>') },
  );
  await page.phone.evaluate(`pen.fillText('You won', 130, 100)`);
  await page.phone.advance(100);
  expect(await labelsOf(page)).toEqual(['Lives 3', 'Level 1']);
  expect(await page.look('sprite')).toHaveLength(13);
});
