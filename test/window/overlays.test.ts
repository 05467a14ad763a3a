import { launch } from './support/app';
import { cars, startRound } from './support/frogger';
import { centre, find } from './support/phone';
import { until } from './support/until';

function marks(phone, kind) {
  return phone.page.evaluate((kind) => {
    const drawn = document.querySelector('lilypad-shell').shadowRoot.querySelectorAll(`.${kind}`);
    return [...drawn].map((mark) => {
      const { x, y, width, height } = mark.getBoundingClientRect();
      return { x, y, width, height, label: mark.textContent };
    });
  }, kind);
}

const labels = async (phone, kind) => (await marks(phone, kind)).map(({ label }) => label).join();

/** How many frames the page asks for while the test lets three go by. */
function framesAsked(phone) {
  return phone.page.evaluate(async () => {
    const request = window.requestAnimationFrame;
    let asked = 0;
    window.requestAnimationFrame = (callback) => (asked++, request(callback));
    for (let frame = 0; frame < 3; frame++) await new Promise(request);
    window.requestAnimationFrame = request;
    return asked;
  });
}

test('overlays measure the phone, follow the game, let taps through and stop when off', async () => {
  const { app, phone } = await launch(['--device', 'iphone-17']);
  const items = ['overlay-safeArea', 'overlay-targets', 'overlay-hitBoxes'];
  const plain = await phone.picture();
  for (const id of items) await app.menu(id);
  for (const id of items) expect(await app.isTicked(id)).toBe(true);

  await until('the insets', async () => (await labels(phone, 'inset')) === '62 pt,34 pt');
  const edge = { x: 200, y: 63 };
  expect((await phone.picture()).at(edge)).not.toEqual(plain.at(edge));
  await app.menu('iphone-se');
  await until('the new insets', async () => (await labels(phone, 'inset')) === '20 pt');

  await phone.scene('menu');
  expect(await marks(phone, 'small-target')).toEqual([]);
  await phone.page.evaluate(() => {
    const play = [...document.querySelectorAll('button')].find((b) => /^Play$/.test(b.innerText));
    Object.assign(play.style, { height: '43.5px', minHeight: '0' });
  });
  await until('a flag', async () => /^\d+×43 too small$/.test(await labels(phone, 'small-target')));

  const game = await startRound(phone);
  const up = find(game, 'up');
  await until('the game’s targets', async () =>
    (await marks(phone, 'target')).some(
      (mark) => Math.hypot(centre(mark).x - centre(up).x, centre(mark).y - centre(up).y) < 1,
    ),
  );
  await phone.until('a car', (inspection) => cars(inspection).length > 0);
  const boxes = await until('the hit boxes of the frog and a car', async () => {
    const drawn = await marks(phone, 'hit-box');
    return drawn.length > 1 && drawn;
  });
  const { hitBox } = find(game, 'frog');
  expect(boxes.map(({ width }) => width)).toContainEqual(expect.closeTo(hitBox.width, 1));
  const places = (drawn) => drawn.map(({ x }) => x).join();
  await until('them to move', async () => places(await marks(phone, 'hit-box')) !== places(boxes));

  await app.menu('restart');
  await phone.scene('menu');
  await until('targets on the new page', () => labels(phone, 'target'));
  for (const id of items) await app.menu(id);
  await until('every loop to end', async () => (await framesAsked(phone)) === 0);
  expect(await marks(phone, 'target')).toEqual([]);
  expect(await app.isTicked('overlay-targets')).toBe(false);
});
