import manhole from '../../../../assets/art/scenery/manhole.svg';
import { sequence } from '../../../kit/rules/random';
import { artFrom, disc, filled, ground, placed } from '../../../kit/stage/art';
import { band, bottomOf, centreOf, type Rect } from '../../../kit/stage/geometry';

const MANHOLE = artFrom(manhole);

/** Which edges of a strip meet a kerb. */
export interface Kerbs {
  top: boolean;
  bottom: boolean;
}

function edge(rect: Rect, side: keyof Kerbs, depth: number, from = 0): Rect {
  return side === 'top'
    ? band(rect, rect.y + from, rect.y + from + depth)
    : band(rect, bottomOf(rect) - from - depth, bottomOf(rect) - from);
}

function repeated(rect: Rect, pitch: number, offset: number, draw: (x: number) => string): string {
  const count = Math.ceil(rect.width / pitch) + 1;
  return Array.from({ length: count }, (_, index) => draw(rect.x + (index - offset) * pitch)).join(
    '',
  );
}

function kerb(rect: Rect, side: keyof Kerbs): string {
  const stone = edge(rect, side, rect.height * 0.13);
  const joint = rect.height * 0.022;
  return [
    filled(stone, 'sidewalk'),
    filled(stone, 'light', 0.42),
    filled(edge(rect, side, joint, stone.height), 'ink', 0.22),
    repeated(rect, rect.height * 0.9, 0.3, (x) =>
      filled({ ...stone, x, width: joint }, 'ink', 0.2),
    ),
  ].join('');
}

export function sidewalkArt(rect: Rect, kerbs: Kerbs, seed: number): string {
  const random = sequence(seed);
  const courses = 3;
  const height = rect.height / courses;
  const joint = height * 0.09;
  const paving = Array.from({ length: courses }, (_, course) =>
    repeated(rect, height * 2, (course % 2) / 2, (x) => {
      const brick = {
        x,
        y: rect.y + course * height + joint / 2,
        width: 2 * height - joint,
        height: height - joint,
      };
      return (
        filled(brick, 'sidewalk', 1, joint * 1.6) +
        filled(brick, 'light', 0.02 + random() * 0.12, joint * 1.6)
      );
    }),
  );
  return [
    ground(rect, 'sidewalk'),
    filled(rect, 'ink', 0.16),
    ...paving,
    kerbs.top ? kerb(rect, 'top') : '',
    kerbs.bottom ? kerb(rect, 'bottom') : '',
  ].join('');
}

function marking(rect: Rect, side: keyof Kerbs, atKerb: boolean): string {
  const line = rect.height * 0.05;
  if (atKerb) {
    const shadow = filled(edge(rect, side, line * (side === 'top' ? 1.6 : 0.7)), 'ink', 0.3);
    return shadow + filled(edge(rect, side, line * 0.6, line * 2.1), 'accent', 0.6);
  }
  // Half of a dash falls in this lane and half in the next.
  const dashes = edge(rect, side, line, -line / 2);
  const pitch = rect.width / 7;
  return repeated(rect, pitch, -0.25, (x) =>
    filled({ ...dashes, x, width: pitch / 2 }, 'marking', 0.85, line / 2),
  );
}

function arrow(rect: Rect, direction: number): string {
  const x = rect.x + rect.width * (0.5 - direction * 0.36);
  const size = rect.height * 0.15;
  return `<path transform="translate(${x} ${centreOf(rect).y}) scale(${direction * size} ${size})"
    d="M-2.4 -.28H.5V-1L2.4 0 .5 1V.28H-2.4Z" fill="var(--marking)" opacity=".16"/>`;
}

export function laneArt(rect: Rect, kerbs: Kerbs, direction: number, seed: number): string {
  const random = sequence(seed);
  const grit = Array.from({ length: 46 }, (_, index) =>
    disc(
      { x: rect.x + random() * rect.width, y: rect.y + random() * rect.height },
      rect.height * (0.008 + random() * 0.014),
      index % 2 ? 'light' : 'ink',
      index % 2 ? 0.07 : 0.16,
    ),
  );
  const cover = { x: rect.x + rect.width * (0.3 + random() * 0.4), y: centreOf(rect).y };
  return [
    ground(rect, 'road'),
    ...grit,
    seed % 3 === 0 ? placed(MANHOLE, cover, rect.height * 0.5) : '',
    arrow(rect, direction),
    marking(rect, 'top', kerbs.top),
    marking(rect, 'bottom', kerbs.bottom),
  ].join('');
}
