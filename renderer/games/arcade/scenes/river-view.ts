import crocodile from '../../../../assets/art/river/crocodile.svg';
import crocodileOpen from '../../../../assets/art/river/crocodile-open.svg';
import log2 from '../../../../assets/art/river/log-2.svg';
import log3 from '../../../../assets/art/river/log-3.svg';
import log4 from '../../../../assets/art/river/log-4.svg';
import log5 from '../../../../assets/art/river/log-5.svg';
import snake from '../../../../assets/art/river/snake.svg';
import snakeWriggle from '../../../../assets/art/river/snake-wriggle.svg';
import turtle from '../../../../assets/art/river/turtle.svg';
import turtlePaddle from '../../../../assets/art/river/turtle-paddle.svg';
import turtleUnder from '../../../../assets/art/river/turtle-under.svg';
import turtleWarning from '../../../../assets/art/river/turtle-warning.svg';
import { artFrom, type Art } from '../../../kit/stage/art';
import { troupe } from '../../../kit/stage/troupe';
import type { CourseLayout } from '../../shared/course-layout';
import { DEPTHS } from '../../shared/views/depths';
import { depthOf, drifterX, flowOf, type Drifter, type River } from '../rules/river';
import { CELL } from '../tuning';
import type { ArcadeStage } from './types';

type Strokes = [Art, Art];

const LOGS = [log2, log3, log4, log5].map(artFrom);
const TURTLE: Strokes = [artFrom(turtle), artFrom(turtlePaddle)];
const STROKES: Record<Exclude<Drifter['kind'], 'log'>, Strokes> = {
  turtle: TURTLE,
  diver: TURTLE,
  crocodile: [artFrom(crocodile), artFrom(crocodileOpen)],
  snake: [artFrom(snake), artFrom(snakeWriggle)],
};
const SUNK = { warning: artFrom(turtleWarning), under: artFrom(turtleUnder) };
const STROKES_PER_SECOND = 2.4;

export function logArt(length: number): Art {
  const art = LOGS[length - 2];
  if (!art) throw new RangeError(`A log is 2 to 5 cells long, not ${length}`);
  return art;
}

function strokesOf({ kind, length }: Drifter): Strokes {
  return kind === 'log' ? [logArt(length), logArt(length)] : STROKES[kind];
}

/** Returns what draws the logs, turtles, crocodiles and snakes. */
export function riverView(
  stage: ArcadeStage,
  layout: CourseLayout,
): (river: River, level: number) => void {
  const cast = troupe<{ id: string; drifter: Drifter }>(({ id, drifter }) =>
    stage
      .sprite({
        id: `${drifter.kind}-${id}`,
        art: strokesOf(drifter)[0],
        width: drifter.length * CELL * layout.unit,
        mirrored: flowOf(drifter) === -1,
        depth: DEPTHS.afloat,
      })
      .prepare(...strokesOf(drifter), ...(drifter.kind === 'diver' ? Object.values(SUNK) : [])),
  );
  return (river, level) => {
    const members = river.drifters.map((drifter) => ({ id: `${level}-${drifter.id}`, drifter }));
    cast(members, (sprite, { drifter }) => {
      const depth = depthOf(river, drifter);
      const stroke =
        Math.floor((river.seconds + drifter.diveLead) * STROKES_PER_SECOND) % 2 ? 1 : 0;
      sprite.state = depth;
      sprite.show(depth === 'up' ? strokesOf(drifter)[stroke] : SUNK[depth]);
      sprite.moveTo(layout.pointAt({ x: drifterX(river, drifter), row: drifter.row }));
    });
  };
}
