import { burst } from '../../../kit/stage/effects';
import { layOutCourse } from '../../shared/course-layout';
import { lastRow } from '../../shared/rules/course';
import { frogSpot } from '../../shared/rules/frog';
import { DEPTHS } from '../../shared/views/depths';
import { directionPad } from '../../shared/views/direction-pad';
import { FrogView } from '../../shared/views/frog-view';
import { drawParks, type Landmark } from '../../shared/views/park-art';
import { drawLanes, drawSidewalk } from '../../shared/views/street-view';
import { trafficView } from '../../shared/views/traffic-view';
import { COURSE } from '../tuning';
import type { FroggerScene } from './types';

const FAR_SIDE: Landmark[] = [
  ['pond', 0.5, 0.27],
  ['tree', 0.07, 0.17],
  ['blossom', 0.93, 0.15],
  ['bench', 0.32, 0.055],
  ['bush', 0.73, 0.07],
  ['blossom', 0.13, 0.5],
  ['tree', 0.9, 0.47],
  ['bush', 0.38, 0.54],
  ['tree', 0.02, 0.78],
  ['bush', 0.7, 0.63],
  ['blossom', 0.97, 0.77],
];

const NEAR_SIDE: Landmark[] = [
  ['bush', 0.07, 0.085],
  ['bush', 0.17, 0.12],
  ['bush', 0.92, 0.1],
  ['bench', 0.73, 0.06],
];

export const gameScene: FroggerScene = (stage) => {
  const layout = layOutCourse(stage.view, COURSE);
  drawParks(stage, layout, FAR_SIDE, NEAR_SIDE);
  drawSidewalk(stage, COURSE, layout, { row: 0, id: 'sidewalk-start' });
  drawLanes(stage, COURSE, layout);
  drawSidewalk(stage, COURSE, layout, { row: lastRow(COURSE), id: 'sidewalk-goal' });

  const drawTraffic = trafficView(stage, COURSE, layout);
  const frog = new FrogView(stage, COURSE, layout);
  directionPad(stage, layout.pad, (direction) => ({ type: 'hop', direction }) as const);

  return {
    draw({ round }) {
      drawTraffic(round.street);
      frog.draw(round.frog, round.status !== 'hit');
    },
    react(event, { round }) {
      if (event.type !== 'hit') return;
      const at = layout.pointAt(frogSpot(COURSE, round.frog));
      burst(stage, { at, depth: DEPTHS.car }, layout.unit * 0.13, ['accent', 'light']);
    },
  };
};
