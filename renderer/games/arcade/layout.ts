import {
  band,
  bottomOf,
  column,
  inset,
  MIN_TARGET,
  rightOf,
  row,
  square,
  stack,
  type Rect,
  type View,
} from '../../kit/stage/geometry';
import { layOutCourse, type CourseLayout } from '../shared/course-layout';
import { pageOf } from '../shared/page-layout';
import { COURSE } from './tuning';

type Rects<Name extends string> = Record<Name, Rect>;

export interface GameLayout extends CourseLayout, Rects<'counters' | 'pause'> {}

export function layOutGame(view: View): GameLayout {
  const { safe } = view;
  const { unit } = pageOf(view);
  const height = Math.max(MIN_TARGET, Math.round(unit * 0.14));
  const margin = unit * 0.015;
  const bar = inset(band(safe, safe.y + margin, safe.y + margin + height), margin * 2, 0);
  return {
    ...layOutCourse(view, COURSE, height + 2 * margin),
    counters: { ...bar, width: bar.width - height - margin * 1.5 },
    pause: { ...bar, x: rightOf(bar) - height, width: height },
  };
}

export function layOutMenu(
  view: View,
): Rects<'logo' | 'title' | 'best' | 'play' | 'daily' | 'music' | 'effects' | 'river'> {
  const { content, unit, buttonHeight, gap } = pageOf(view);
  const river = band(view, bottomOf(view.safe) - (content.height - unit * 1.4) * 0.3, view.height);
  const rows = stack(
    band(content, content.y, river.y),
    {
      logo: [unit * 0.54, 2],
      title: [unit * 0.16, 0],
      best: [unit * 0.075, 0],
      play: [buttonHeight * 1.15, 1.4],
      gap: [gap * 1.3, 0],
      daily: [buttonHeight, 0],
      secondGap: [gap * 1.3, 0],
      switches: [buttonHeight, 0],
    },
    2,
  );
  const [music, effects] = [column(rows.switches, 0, 2, gap), column(rows.switches, 1, 2, gap)];
  return { ...rows, logo: square(rows.logo), music, effects, river };
}

export function layOutPause(
  view: View,
): Rects<'card' | 'title' | 'resume' | 'music' | 'effects' | 'quit'> {
  const { content, unit, buttonHeight, gap } = pageOf(view);
  const { title, buttons } = stack(
    inset(content, unit * 0.09, 0),
    { title: [unit * 0.2, 1], buttons: [4 * buttonHeight + 4 * gap, 0] },
    1.1,
  );
  const button = (index: number): Rect => row(buttons, index, 4, (gap * 4) / 3);
  return {
    card: inset(band(title, title.y, bottomOf(buttons) + gap), -unit * 0.06, -gap),
    title,
    resume: button(0),
    music: button(1),
    effects: button(2),
    quit: button(3),
  };
}
