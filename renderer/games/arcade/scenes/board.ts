import fly from '../../../../assets/art/river/fly.svg';
import homeFrog from '../../../../assets/art/river/home-frog.svg';
import { bump } from '../../../kit/motion/pose';
import { artFrom, type Art } from '../../../kit/stage/art';
import { band, bottomOf } from '../../../kit/stage/geometry';
import type { CourseLayout } from '../../shared/course-layout';
import { columnX, lastRow } from '../../shared/rules/course';
import { drawParks, type Landmark } from '../../shared/views/park-art';
import { DEPTHS } from '../../shared/views/depths';
import { drawLanes, drawSidewalk } from '../../shared/views/street-view';
import { trafficView } from '../../shared/views/traffic-view';
import type { World } from '../rules/world';
import { CELL, COURSE, HOME_COLUMNS, MEDIAN_ROW } from '../tuning';
import { riverView } from './river-view';
import type { ArcadeStage } from './types';
import { bankArt, waterArt } from './water-art';

const FAR_SIDE: Landmark[] = [
  ['blossom', 0.1, 0.15],
  ['tree', 0.88, 0.17],
  ['bush', 0.36, 0.08],
  ['bench', 0.6, 0.06],
  ['bush', 0.52, 0.24],
  ['tree', 0.05, 0.48],
  ['blossom', 0.95, 0.48],
];
const NEAR_SIDE: Landmark[] = [
  ['bush', 0.08, 0.07],
  ['bench', 0.8, 0.05],
];

const NOTHING: Art = { viewBox: { x: 0, y: 0, width: 1, height: 1 }, body: '' };
const TENANTS = { empty: NOTHING, fly: artFrom(fly), filled: artFrom(homeFrog) };

/** Draws all but the frog. Returns what brings it up to date. */
export function boardView(stage: ArcadeStage, layout: CourseLayout): (world: World) => void {
  const cell = CELL * layout.unit;
  const bank = layout.rowRect(lastRow(COURSE));
  const river = band(bank, bottomOf(bank), layout.rowRect(MEDIAN_ROW).y);
  const places = HOME_COLUMNS.map((column) =>
    layout.pointAt({ x: columnX(COURSE, column), row: lastRow(COURSE) }),
  );
  drawParks(stage, layout, FAR_SIDE, NEAR_SIDE);
  drawSidewalk(stage, COURSE, layout, { row: 0, id: 'sidewalk-start' });
  drawLanes(stage, COURSE, layout);
  drawSidewalk(stage, COURSE, layout, { row: MEDIAN_ROW, id: 'median' });
  stage.backdrop(river, waterArt(river, cell), 'river');
  stage.backdrop(
    bank,
    bankArt(
      bank,
      places.map(({ x }) => x),
    ),
    'bank',
  );

  const homes = places.map((at, home) =>
    stage
      .sprite({ id: `home-${home}`, art: NOTHING, width: cell * 0.86, at, depth: DEPTHS.afloat })
      .prepare(...Object.values(TENANTS)),
  );
  const drawTraffic = trafficView(stage, COURSE, layout);
  const drawRiver = riverView(stage, layout);
  return (world) => {
    drawTraffic(world.street);
    drawRiver(world.river, world.level);
    homes.forEach((sprite, home) => {
      const vacant = world.fly.home === home ? 'fly' : 'empty';
      const tenant = world.homes[home] ? 'filled' : vacant;
      if (sprite.state !== undefined && sprite.state !== tenant) stage.play(sprite, bump());
      sprite.state = tenant;
      sprite.show(TENANTS[tenant]);
    });
  };
}
