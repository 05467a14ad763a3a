import { projection } from '../../unit/renderer/kit/controls/projection';
import { centre } from './phone';
import { until } from './until';

/** The most that two colours differ in any channel. */
export const difference = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

const ALIKE = 16;
const SIDES = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];
const moved = (point, by, times = 1) => ({ x: point.x + by.x * times, y: point.y + by.y * times });

/** Learns how a button looks at rest, so as to know it again in perspective. */
export async function studyFace(phone, id) {
  const button = await phone.element(id);
  const middle = centre(button);
  const face = phone.page.locator(`#${id} .face`);
  const size = await face.evaluate((node) => node.getBoundingClientRect().toJSON());
  const rest = await phone.picture();
  const atRest = (point) => rest.at(moved(middle, point));
  const base = atRest({ x: -0.42 * size.width, y: 0 });

  // Points along the straight part of each side, just inside it and just outside.
  const outline = (gap) =>
    SIDES.flatMap((side) =>
      [-0.15, 0, 0.15].map((along) => ({
        x: side.x ? side.x * (size.width / 2 + gap) : along * 1.2 * size.width,
        y: side.y ? side.y * (size.height / 2 + gap) : along * size.height,
      })),
    );
  const isFace = (colour) => difference(colour, base) <= ALIKE;

  // The label's strokes and the gaps between them, clear of their soft edges.
  const label = [];
  const { width, height } = button.labelBounds;
  for (let x = -Math.round(width / 2); x < width / 2; x++) {
    for (let y = -Math.round(height / 2); y < height / 2; y++) {
      const colour = atRest({ x, y });
      const around = SIDES.map((side) => atRest(moved({ x, y }, side, 2)));
      if (around.every((other) => difference(other, colour) < 4)) label.push({ x, y, colour });
    }
  }
  expect(label.filter(({ colour }) => !isFace(colour)).length).toBeGreaterThan(30);

  async function faults(project) {
    const picture = await phone.picture();
    const seen = (point) => picture.at(moved(middle, project(point)));
    return Object.entries({
      'face missing': outline(-2.5).filter((point) => !isFace(seen(point))),
      'face outside its outline': outline(2.5).filter((point) => isFace(seen(point))),
      'label astray': label.filter((point) => difference(seen(point), point.colour) > 110),
    }).flatMap(([fault, points]) => (points.length ? [`${fault} at ${points.length} points`] : []));
  }

  async function looksLike(project) {
    let last;
    await until(
      () => `the shape of ${id}; last saw ${last}`,
      async () =>
        (await face.evaluate((node) => node.getAnimations().length === 0)) &&
        (last = await faults(project)).length === 0,
    );
  }

  return {
    button,
    size,
    rest,
    /** The point on the screen for a touch measured from the centre, -1 to 1. */
    point: ({ x, y }) => moved(middle, { x: (x * button.width) / 2, y: (y * button.height) / 2 }),
    tilted: (touch) => looksLike(projection(touch, size)),
    flat: () => looksLike((point) => point),
  };
}
