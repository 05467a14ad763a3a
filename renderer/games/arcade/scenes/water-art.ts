import reeds from '../../../../assets/art/river/reeds.svg';
import lilyPad from '../../../../assets/art/scenery/lily-pad.svg';
import { sequence } from '../../../kit/rules/random';
import { artFrom, filled, ground, placed } from '../../../kit/stage/art';
import { band, bottomOf, centreOf, type Rect } from '../../../kit/stage/geometry';

const REEDS = artFrom(reeds);
const LILY_PAD = artFrom(lilyPad);
/** Per square cell. */
const WAVE_DENSITY = 0.55;

/** @param cell The side of a square of the board, in points. */
export function waterArt(rect: Rect, cell: number): string {
  const random = sequence(3);
  const waves = Array.from(
    { length: Math.round((WAVE_DENSITY * rect.width * rect.height) / cell ** 2) },
    (_, index) => {
      const wave = {
        x: rect.x + random() * rect.width - cell / 2,
        y: rect.y + random() * rect.height,
        width: cell * (0.3 + 0.6 * random()),
        height: cell * 0.06,
      };
      return index % 3
        ? filled(wave, 'light', 0.22, wave.height / 2)
        : filled(wave, 'ink', 0.07, wave.height / 2);
    },
  );
  return ground(rect, 'water') + waves.join('');
}

/** The far bank, with a bay and a lily pad at each of `homeXs`. */
export function bankArt(rect: Rect, homeXs: number[]): string {
  const cell = rect.height;
  const bayWidth = cell * 1.2;
  const { y } = centreOf(rect);
  const shore = band(rect, bottomOf(rect) - cell * 0.1, bottomOf(rect));
  const bays = homeXs.map((x) => {
    const bay = { x: x - bayWidth / 2, y: rect.y + cell * 0.04, width: bayWidth, height: cell * 2 };
    const rim = { ...bay, x: bay.x - cell * 0.05, y: rect.y, width: bayWidth + cell * 0.1 };
    return (
      filled(rim, 'wood', 1, cell * 0.5) +
      filled(bay, 'water', 1, cell * 0.46) +
      placed(LILY_PAD, { x, y: y + cell * 0.04 }, cell * 0.96)
    );
  });
  const clumps = [...homeXs.map((x) => x - cell), (homeXs.at(-1) ?? 0) + cell].map((x, index) =>
    placed(REEDS, { x, y: y - cell * 0.05 }, cell * 0.88, index % 2 === 1),
  );
  return [ground(rect, 'grass'), filled(shore, 'wood'), ...bays, ...clumps].join('');
}
