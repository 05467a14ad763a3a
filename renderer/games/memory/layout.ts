import {
  band,
  bottomOf,
  column,
  row,
  square,
  stack,
  type Rect,
  type View,
} from '../../kit/stage/geometry';
import { pageOf } from '../shared/page-layout';
import { ICON_COUNT } from './tuning';

const COLUMNS = 2;
const ROWS = ICON_COUNT / COLUMNS;

type Rects<Name extends string> = Record<Name, Rect>;

export function layOutMenu(view: View): Rects<'logo' | 'kicker' | 'title' | 'play' | 'options'> {
  const { content, unit, buttonHeight, gap } = pageOf(view);
  const rows = stack(
    content,
    {
      logo: [unit * 0.62, 3],
      kicker: [unit * 0.1, 0.3],
      title: [unit * 0.17, 0],
      play: [buttonHeight * 1.2, 1.8],
      gap: [gap * 1.4, 0],
      options: [buttonHeight, 0],
    },
    3,
  );
  return { ...rows, logo: square(rows.logo) };
}

export function layOutOptions(
  view: View,
): Rects<'title' | 'look' | 'light' | 'dark' | 'sound' | 'music' | 'effects' | 'back'> {
  const { content, unit, buttonHeight, gap } = pageOf(view);
  const rows = stack(
    content,
    {
      title: [unit * 0.16, 3],
      look: [unit * 0.1, 0.8],
      themes: [buttonHeight * 1.3, 0],
      sound: [unit * 0.1, 0.8],
      switches: [buttonHeight * 2 + gap * 1.3, 0],
      back: [buttonHeight, 1.8],
    },
    3,
  );
  return {
    ...rows,
    light: column(rows.themes, 0, 2, gap),
    dark: column(rows.themes, 1, 2, gap),
    music: row(rows.switches, 0, 2, gap * 1.3),
    effects: row(rows.switches, 1, 2, gap * 1.3),
  };
}

export interface GameLayout extends Rects<'counters' | 'status' | 'progress'> {
  icons: Rect[];
  /** Where the graphic of the loss goes, clear of the icon that was tapped. */
  lossBeside(icon: number): Rect;
}

export function layOutGame(view: View): GameLayout {
  const { content, unit, gap } = pageOf(view);
  const gridHeight = Math.min(content.width * 1.46, content.height - unit * 0.54);
  const rows = stack(
    content,
    {
      counters: [unit * 0.21, 1],
      status: [unit * 0.12, 1],
      progress: [unit * 0.06, 0],
      grid: [gridHeight, 1],
    },
    1.6,
  );
  const gridRow = (index: number): Rect => row(rows.grid, index, ROWS, gap * 1.2);
  return {
    ...rows,
    icons: Array.from({ length: ICON_COUNT }, (_, icon) =>
      column(gridRow(Math.floor(icon / COLUMNS)), icon % COLUMNS, COLUMNS, gap),
    ),
    lossBeside(icon) {
      const tapped = gridRow(Math.floor(icon / COLUMNS));
      const above = band(rows.grid, rows.grid.y, tapped.y);
      const below = band(rows.grid, bottomOf(tapped), bottomOf(rows.grid));
      return square(above.height > below.height ? above : below);
    },
  };
}
