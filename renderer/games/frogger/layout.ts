import {
  band,
  bottomOf,
  column,
  inset,
  MIN_TARGET,
  square,
  stack,
  type Rect,
  type View,
} from '../../kit/stage/geometry';

export interface MenuLayout {
  logo: Rect;
  title: Rect;
  play: Rect;
  playMusic: Rect;
  stopMusic: Rect;
  /** A glimpse of the street along the bottom. */
  sidewalk: Rect;
  lanes: Rect[];
}

export interface EndingLayout {
  picture: Rect;
  title: Rect;
  caption: Rect;
}

export function layOutMenu(view: View, rowHeight: number): MenuLayout {
  const { safe } = view;
  const strip = safe.width * rowHeight;
  const laneCount = safe.height > safe.width * 1.8 ? 2 : 1;
  const streetTop = view.height - strip * (laneCount + 0.7);
  const content = inset(
    band(safe, safe.y, Math.min(streetTop, bottomOf(safe))),
    safe.width * 0.07,
    0,
  );
  const unit = Math.min(safe.width, content.height * 0.72);
  const buttonHeight = Math.max(MIN_TARGET, Math.round(unit * 0.15));
  const rows = stack(
    content,
    {
      logo: [unit * 0.52, 3],
      title: [unit * 0.22, 0],
      play: [buttonHeight * 1.25, 1.8],
      gap: [unit * 0.05, 0],
      music: [buttonHeight, 0],
    },
    2.6,
  );
  const gap = safe.width * 0.03;
  return {
    logo: square(rows.logo),
    title: rows.title,
    play: rows.play,
    playMusic: column(rows.music, 0, 2, gap),
    stopMusic: column(rows.music, 1, 2, gap),
    sidewalk: band(view, streetTop, view.height - strip * laneCount),
    lanes: Array.from({ length: laneCount }, (_, lane) =>
      band(
        view,
        view.height - strip * (laneCount - lane),
        view.height - strip * (laneCount - lane - 1),
      ),
    ),
  };
}

export function layOutEnding({ safe }: View): EndingLayout {
  const rows = stack(
    inset(safe, safe.width * 0.06, 0),
    {
      picture: [safe.width * 0.66, 4],
      title: [safe.width * 0.2, 0.5],
      caption: [safe.width * 0.08, 0],
    },
    5,
  );
  return { ...rows, picture: square(rows.picture) };
}
