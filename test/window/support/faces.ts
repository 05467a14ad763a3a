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
const AROUND = SIDES.flatMap(({ x, y }) => [
  { x: 2 * x, y: 2 * y },
  { x: x - y, y: x + y },
]);
const moved = (point, by) => ({ x: point.x + by.x, y: point.y + by.y });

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
  const { x: left, y: top, width, height } = button.labelBounds;
  for (let across = 0; across < width; across++) {
    for (let down = 0; down < height; down++) {
      // From the middle of a pixel, or its place would be up to a pixel out before the tilt.
      const point = {
        x: Math.floor(left + across) + 0.5 - middle.x,
        y: Math.floor(top + down) + 0.5 - middle.y,
      };
      const colour = atRest(point);
      const clear = AROUND.every((step) => difference(atRest(moved(point, step)), colour) < 4);
      if (clear) label.push({ ...point, colour });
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
