import { layOutEnding, layOutMenu } from '../../../../../renderer/games/frogger/layout';
import { COURSE } from '../../../../../renderer/games/frogger/tuning';
import { bottomOf, rightOf } from '../../../../../renderer/kit/stage/geometry';
import { contains, gapsDown, onEveryScreen, SLACK } from '../../support/views';

test("the menu's buttons are at least 44 pt and inside the safe area", () => {
  onEveryScreen((view) => {
    const { play, playMusic, stopMusic } = layOutMenu(view, COURSE.rowHeight);
    for (const button of [play, playMusic, stopMusic]) {
      expect(contains(view.safe, button)).toBe(true);
      expect(Math.min(button.width, button.height)).toBeGreaterThan(44 - SLACK);
    }
  });
});

test('nothing on the menu overlaps, and its street reaches the bottom', () => {
  onEveryScreen((view) => {
    const { logo, title, play, playMusic, stopMusic, sidewalk, lanes } = layOutMenu(
      view,
      COURSE.rowHeight,
    );
    expect(contains(view.safe, logo)).toBe(true);
    expect(logo.width).toBe(logo.height);
    expect(
      Math.min(...gapsDown([logo, title, play, playMusic, sidewalk, ...lanes])),
    ).toBeGreaterThan(-SLACK);
    expect(rightOf(playMusic)).toBeLessThan(stopMusic.x);
    expect(Math.max(...lanes.map(bottomOf))).toBeCloseTo(view.height);
  });
});

test('an ending stacks a square picture and its words inside the safe area', () => {
  onEveryScreen((view) => {
    const { picture, title, caption } = layOutEnding(view);
    expect([picture, title, caption].filter((rect) => !contains(view.safe, rect))).toEqual([]);
    expect(Math.min(...gapsDown([picture, title, caption]))).toBeGreaterThan(-SLACK);
    expect(picture.width).toBe(picture.height);
  });
});
