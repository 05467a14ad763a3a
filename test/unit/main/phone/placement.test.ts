import fc from 'fast-check';
import { platformNamed } from '../../../../main/app/platform';
import {
  beside,
  centredIn,
  contentRoom,
  keptInside,
  windowFrame,
} from '../../../../main/phone/placement';
import { SEEDED } from '../../renderer/support/play';
import { contains } from '../../renderer/support/views';

/** A display to the left of the main one. */
const room = { x: -1400, y: 30, width: 1400, height: 900 };
const size = { width: 400, height: 800 };

test.each(['darwin', 'win32', 'linux'] as const)(
  'on %s the content leaves room for the frame',
  (platform) => {
    const { top, bottom, side } = windowFrame(platformNamed(platform));
    const { x, y, width, height } = contentRoom(room, { top, bottom, side });
    expect(top).toBeGreaterThanOrEqual(28);
    expect({
      x: x - side,
      y: y - top,
      width: width + 2 * side,
      height: height + top + bottom,
    }).toEqual(room);
  },
);

test('a window is centred on whole pixels', () => {
  expect(centredIn(room, { width: 393, height: 852 })).toEqual({
    x: -896,
    y: 54,
    width: 393,
    height: 852,
  });
});

test('a window from anywhere is brought inside at its size, and one inside is left alone', () => {
  const place = fc.record({
    x: fc.integer({ min: -2000, max: 500 }),
    y: fc.integer({ min: -50, max: 200 }),
  });
  const property = fc.property(place, (at) => {
    const rect = { ...at, ...size };
    const kept = keptInside(room, rect);
    expect(contains(room, kept)).toBe(true);
    expect(kept).toMatchObject(contains(room, rect) ? rect : size);
    expect(contains(room, beside(room, rect, size))).toBe(true);
  });
  fc.assert(property, SEEDED);
});

test('a window too large for the room keeps its top left corner in reach', () => {
  expect(keptInside(room, { x: 0, y: 0, width: 2000, height: 2000 })).toMatchObject({
    x: -1400,
    y: 30,
  });
});

test('another phone opens to the right, else to the left, else a little over the first', () => {
  const at = (x: number) => ({ ...size, x, y: 50 });
  expect(beside(room, at(-900), size)).toEqual(at(-484));
  expect(beside(room, at(-500), size)).toEqual(at(-916));
  expect(beside({ ...room, width: 600 }, at(-1300), size)).toEqual(at(-1268));
});
