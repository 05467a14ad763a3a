import themes from '../../assets/themes.json';
import { lit } from '../../renderer/kit/theme/soft-light';
import { launch } from './support/app';
import { difference, studyFace } from './support/faces';
import { QUIET_STREET } from './support/frogger';
import { centre } from './support/phone';

const CENTRE = { x: 0, y: 0 };
const EDGES = [
  { x: -0.9, y: 0 },
  { x: 0, y: -0.9 },
  { x: 0.9, y: 0 },
  { x: 0, y: 0.9 },
];
const LIGHT = themes.find(({ id }) => id === 'light').colours;

const channels = (hex) => [...Buffer.from(hex.slice(1), 'hex')];
const hops = ({ sounds }) => sounds.filter(({ name }) => name === 'hop').length;

/** The browser's own soft light: each colour under its grey, at 20%. */
function composited(phone, pairs) {
  return phone.page.evaluate((pairs) => {
    const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
    const paint = (fillStyle, globalCompositeOperation, globalAlpha) =>
      Object.assign(context, { fillStyle, globalCompositeOperation, globalAlpha }).fillRect(
        0,
        0,
        1,
        1,
      );
    return pairs.map(([colour, grey]) => {
      paint(colour, 'source-over', 1);
      paint(`hsl(0 0% ${100 * grey}%)`, 'soft-light', 0.2);
      return [...context.getImageData(0, 0, 1, 1).data.subarray(0, 3)];
    });
  }, pairs);
}

/** Takes one finger round a button and leaves it held at the centre. */
async function tour(phone, face) {
  for (const touch of [...EDGES, { x: 0.8, y: -0.8 }, CENTRE]) {
    await phone.mouse([touch === EDGES[0] ? 'mouseDown' : 'mouseMove', face.point(touch)]);
    await face.tilted(touch);
    expect(await phone.element(face.button.id)).toEqual(face.button);
  }
}

async function expectSoftLight(phone, { button, rest }) {
  const levels = ['00', '14', '3c', '44', '80', 'c8', 'ff'];
  const pairs = levels
    .flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)))
    .flatMap((colour) => [0, 0.25, 0.5, 0.75, 1].map((grey) => [colour, grey]));
  const blends = await composited(phone, pairs);
  expect(pairs.filter(([c, grey], i) => difference(channels(lit(c, grey)), blends[i]) > 1)).toEqual(
    [],
  );

  for (const down of [0.05, 0.25, 0.5, 0.75, 0.95]) {
    const [blend] = await composited(phone, [[LIGHT.primary, 1 - down]]);
    const seen = rest.at({ x: button.x + button.width / 4, y: button.y + button.height * down });
    expect(difference(seen, blend)).toBeLessThanOrEqual(2);
  }
}

async function tabTo(phone, name) {
  await phone.press('Tab');
  const button = phone.page.getByRole('button', { name, exact: true });
  expect(await button.evaluate((node) => node === document.activeElement)).toBe(true);
}

async function expectKeyboardMenu(phone, { button, rest }) {
  const ringed = (picture) =>
    difference(picture.at({ x: centre(button).x, y: button.y - 3.5 }), channels(LIGHT.text)) < 30;
  expect(await phone.page.getByRole('button').count()).toBe(3);
  expect(ringed(rest)).toBe(false);
  await tabTo(phone, 'Play');
  expect(ringed(await phone.picture())).toBe(true);
  await tabTo(phone, 'Play Music');
  await phone.press('Enter');
  await phone.until('music', ({ musicPlaying }) => musicPlaying);
  await tabTo(phone, 'Stop Music');
  await phone.press('Space');
  await phone.until('quiet', ({ musicPlaying }) => !musicPlaying);
}

async function expectFiringOnRelease(phone, play) {
  const outside = play.point({ x: 0, y: -2 });
  await tour(phone, play);
  await phone.mouse(['mouseMove', outside]);
  await play.flat();
  await phone.mouse(['mouseUp', outside], ['mouseDown', play.point(CENTRE)]);
  await play.tilted(CENTRE);
  expect((await phone.inspect()).scene).toBe('menu');
  await phone.mouse(['mouseUp', play.point(CENTRE)]);
  await phone.scene('game');
}

async function expectFiringOnPress(phone, left) {
  await tour(phone, left);
  await phone.until('a hop before the finger lifts', (inspection) => hops(inspection) === 1);
  await phone.mouse(['mouseUp', left.point(CENTRE)]);
  await left.flat();
  expect(hops(await phone.inspect())).toBe(1);

  await phone.page.locator('#up').focus();
  for (const name of ['Down', 'Left', 'Right']) await tabTo(phone, name);
  await phone.page.keyboard.down('Space');
  await phone.until('a hop before the key lifts', (inspection) => hops(inspection) === 2);
}

test.each(['canvas', 'webgl'])(
  'under %s, buttons wear soft light, tilt toward a finger, and answer touch and keys',
  async (renderer) => {
    const { phone } = await launch([
      '--renderer',
      renderer,
      '--device',
      '320x568',
      ...QUIET_STREET,
    ]);
    expect((await phone.inspect()).renderer).toBe(renderer);
    const play = await studyFace(phone, 'play');
    await expectSoftLight(phone, play);
    await expectKeyboardMenu(phone, play);
    await expectFiringOnRelease(phone, play);
    await expectFiringOnPress(phone, await studyFace(phone, 'left'));
  },
);
