import { COURSE } from '../../../../../renderer/games/frogger/tuning';
import { layOutCourse } from '../../../../../renderer/games/shared/course-layout';
import { around, bottomOf, centreOf, viewOf } from '../../../../../renderer/kit/stage/geometry';
import { contains, gapsDown, onEveryScreen, SLACK } from '../../support/views';

test('the pad spans the bottom of the safe area, with room for four 44 pt buttons', () => {
  onEveryScreen((view) => {
    const { pad } = layOutCourse(view, COURSE);
    expect(pad).toMatchObject({ x: view.safe.x, width: view.safe.width });
    expect(bottomOf(pad)).toBeCloseTo(bottomOf(view.safe));
    expect(Math.min(pad.width / 4, pad.height)).toBeGreaterThanOrEqual(44);
  });
});

test('scenery and rows fill the screen with no gap or overlap', () => {
  onEveryScreen((view) => {
    const layout = layOutCourse(view, COURSE);
    const rows = COURSE.rows.map((_, row) => layout.rowRect(row)).reverse();
    const strips = [layout.above, ...rows, layout.below];
    expect(layout.above.y).toBe(0);
    expect(bottomOf(layout.below)).toBeCloseTo(view.height);
    expect(Math.max(...gapsDown(strips).map(Math.abs))).toBeLessThan(SLACK);
    expect(strips.filter(({ x, width }) => x !== 0 || width !== view.width)).toEqual([]);
  });
});

test('the board is in the safe area, above the buttons, and always the same shape', () => {
  onEveryScreen((view) => {
    const { board, pad } = layOutCourse(view, COURSE);
    expect(contains(view.safe, board)).toBe(true);
    expect(bottomOf(board)).toBeLessThanOrEqual(pad.y);
    expect(board.width).toBe(view.safe.width);
    expect(board.height / board.width).toBeCloseTo(COURSE.rowHeight * COURSE.rows.length);
  });
});

test('a frog in any corner is wholly on the board and centred in its row', () => {
  onEveryScreen((view) => {
    const layout = layOutCourse(view, COURSE);
    for (const row of [0, 5]) {
      for (const x of [0.5 / COURSE.columns, 1 - 0.5 / COURSE.columns]) {
        const point = layout.pointAt({ x, row });
        expect(contains(layout.board, around(point, COURSE.frogSize * layout.unit))).toBe(true);
        expect(point.y).toBeCloseTo(centreOf(layout.rowRect(row)).y);
      }
    }
  });
});

test('a longer course fits under the headroom that it asks for', () => {
  const course = { ...COURSE, rowHeight: 0.11, rows: [...COURSE.rows, ...COURSE.rows] };
  const { board, pad } = layOutCourse(viewOf(375, 667, { top: 20 }), course, 80);
  expect(board.y).toBeGreaterThanOrEqual(100);
  expect(bottomOf(board)).toBeLessThanOrEqual(pad.y);
});
