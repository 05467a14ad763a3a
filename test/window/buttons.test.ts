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

describe.each(['canvas', 'webgl'])('buttons under %s', (renderer) => {
  const start = () => launch(['--renderer', renderer, '--device', 'iphone-16', ...QUIET_STREET]);

  test('tilt toward a moving finger, spring back, and fire at the right moment', async () => {
    const { phone } = await start();
    const play = await studyFace(phone, 'play');
    await tour(phone, play);
    await phone.mouse(['mouseMove', play.point({ x: 0, y: -2 })]);
    await play.flat();
    await phone.mouse(['mouseUp', play.point({ x: 0, y: -2 })], ['mouseDown', play.point(CENTRE)]);
    await play.tilted(CENTRE);
    expect(await phone.inspect()).toMatchObject({ scene: 'menu', renderer });
    await phone.mouse(['mouseUp', play.point(CENTRE)]);
    await phone.scene('game');

    const left = await studyFace(phone, 'left');
    await tour(phone, left);
    await phone.until('a hop before the release', (inspection) => hops(inspection) === 1);
    await phone.mouse(['mouseUp', left.point(CENTRE)]);
    await left.flat();
    expect(hops(await phone.inspect())).toBe(1);
  });

  test("wear the browser's soft light, and serve keyboards and screen readers", async () => {
    const { phone } = await start();
    const levels = ['00', '14', '3c', '44', '80', 'c8', 'ff'];
    const pairs = levels
      .flatMap((r) => levels.flatMap((g) => levels.map((b) => `#${r}${g}${b}`)))
      .flatMap((colour) => [0, 0.25, 0.5, 0.75, 1].map((grey) => [colour, grey]));
    const blends = await composited(phone, pairs);
    expect(
      pairs.filter(([c, grey], i) => difference(channels(lit(c, grey)), blends[i]) > 1),
    ).toEqual([]);

    const { button: play, rest } = await studyFace(phone, 'play');
    for (const down of [0.05, 0.25, 0.5, 0.75, 0.95]) {
      const [blend] = await composited(phone, [[LIGHT.primary, 1 - down]]);
      const seen = rest.at({ x: play.x + play.width / 4, y: play.y + play.height * down });
      expect(difference(seen, blend)).toBeLessThanOrEqual(2);
    }

    const tabTo = async (name) => {
      await phone.press('Tab');
      const button = phone.page.getByRole('button', { name, exact: true });
      expect(await button.evaluate((node) => node === document.activeElement)).toBe(true);
    };
    const ring = (picture) =>
      difference(picture.at({ x: centre(play).x, y: play.y - 3.5 }), channels(LIGHT.text)) < 30;
    expect(await phone.page.getByRole('button').count()).toBe(3);
    expect(ring(rest)).toBe(false);
    await tabTo('Play');
    expect(ring(await phone.picture())).toBe(true);
    await tabTo('Play Music');
    await phone.press('Enter');
    await phone.until('music', ({ musicPlaying }) => musicPlaying);
    await tabTo('Stop Music');
    await phone.press('Space');
    await phone.until('quiet', ({ musicPlaying }) => !musicPlaying);
    for (const key of ['Shift+Tab', 'Shift+Tab', 'Enter']) await phone.press(key);
    await phone.scene('game');

    for (const name of ['Up', 'Down', 'Left', 'Right']) await tabTo(name);
    const right = await studyFace(phone, 'right');
    await phone.page.keyboard.down('Space');
    await phone.until('a hop before the release', (inspection) => hops(inspection) === 1);
    await right.tilted(CENTRE);
    await phone.page.keyboard.up('Space');
    await right.flat();
    expect(hops(await phone.inspect())).toBe(1);
  });
});
