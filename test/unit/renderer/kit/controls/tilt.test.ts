import { relativeTo, tiltToward } from '../../../../../renderer/kit/controls/tilt';
import { projection } from './projection';

test('a touch is measured from the centre, and stops at the edges', () => {
  const rect = { x: 10, y: 20, width: 200, height: 40 };
  expect(relativeTo(rect, { x: 110, y: 40 })).toEqual({ x: 0, y: 0 });
  expect(relativeTo(rect, { x: 60, y: 50 })).toEqual({ x: -0.5, y: 0.5 });
  expect(relativeTo(rect, { x: 999, y: 0 })).toEqual({ x: 1, y: -1 });
});

describe.each([
  ['wide', { width: 346, height: 75 }],
  ['square', { width: 84, height: 84 }],
  ['small', { width: 44, height: 44 }],
])('a %s button', (_shape, size) => {
  /** The side that `toward` points at, as it is seen under `touch`. Its length at rest is 1. */
  function side(toward, touch) {
    const [a, b] = [-1, 1].map((end) =>
      projection(
        touch,
        size,
      )({
        x: ((toward.x || end) * size.width) / 2,
        y: ((toward.y || end) * size.height) / 2,
      }),
    );
    const length = Math.hypot(a.x - b.x, a.y - b.y) / (toward.x ? size.height : size.width);
    return { length, sunk: a.sunk };
  }

  test.each([
    ['left', { x: -1, y: 0 }],
    ['right', { x: 1, y: 0 }],
    ['top', { x: 0, y: -1 }],
    ['bottom', { x: 0, y: 1 }],
  ])('touched at the %s sinks and gets plainly shorter there', (_side, touch) => {
    const touched = side(touch, touch);
    const opposite = side({ x: -touch.x, y: -touch.y }, touch);
    expect(touched.sunk).toBeGreaterThan(Math.max(0, opposite.sunk));
    expect(touched.length).toBeLessThan(0.92);
    expect(touched.length / opposite.length).toBeLessThan(0.92);
  });

  test('touched at the centre presses straight in', () => {
    const { aboutX, aboutY, depth } = tiltToward({ x: 0, y: 0 }, size);
    expect(Math.hypot(aboutX, aboutY)).toBe(0);
    expect(depth).toBeGreaterThan(0);
  });

  test('tilts half as far when touched half way out', () => {
    const [half, whole] = [0.5, 1].map((way) => tiltToward({ x: way, y: way }, size));
    expect(half.aboutX).toBeCloseTo(whole.aboutX / 2);
    expect(half.aboutY).toBeCloseTo(whole.aboutY / 2);
  });
});
