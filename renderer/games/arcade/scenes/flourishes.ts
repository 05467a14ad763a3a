import splash from '../../../../assets/art/river/splash.svg';
import { Text } from '../../../kit/controls/text';
import { chain } from '../../../kit/motion/chain';
import { easeOut } from '../../../kit/motion/ease';
import { artFrom, type Art } from '../../../kit/stage/art';
import { burst, confetti } from '../../../kit/stage/effects';
import { around, centreOf, type Point } from '../../../kit/stage/geometry';
import type { CourseLayout } from '../../shared/course-layout';
import { DEPTHS } from '../../shared/views/depths';
import type { ArcadeEvent } from '../rules/arcade';
import { CELL, COURSE } from '../tuning';
import './flourishes.css';
import type { ArcadeStage } from './types';

const SPLASH = artFrom(splash);
const RIPPLE: Art = {
  viewBox: { x: -1, y: -1, width: 2, height: 2 },
  body: '<circle r=".92" fill="none" stroke="var(--light)" stroke-width=".09"/>',
};
const SPREAD = chain(
  { scale: 0.35, alpha: 0.9 },
  { to: { scale: 1, alpha: 0 }, ms: 520, ease: easeOut },
);

/** Returns what plays an event's ripples, splashes, score pop-ups and shakes. */
export function flourishes(stage: ArcadeStage, layout: CourseLayout): (event: ArcadeEvent) => void {
  const cell = CELL * layout.unit;
  const popUp = (text: string, at: Point, size: number): void => {
    const label = new Text({
      id: '',
      rect: around(at, layout.unit, size * 1.4),
      text,
      size,
      style: 'strong',
      colour: 'light',
    });
    label.node.classList.add('pop-up');
    stage.flashControl(
      label,
      chain(
        { y: size, scale: 0.5, alpha: 1 },
        { to: { y: 0, scale: 1 }, ms: 260, ease: easeOut },
        { ms: 500 },
        { to: { y: -size, alpha: 0 }, ms: 400 },
      ),
    );
  };

  return (event) => {
    if (event.type === 'level') {
      const middle = centreOf(layout.board);
      confetti(stage, { at: middle, depth: DEPTHS.effect }, 'now');
      popUp('Level clear!', middle, cell * 1.3);
      stage.announce('Level clear!');
    }
    if (!('at' in event)) return;
    const at = layout.pointAt(event.at);
    const under = { at, depth: DEPTHS.car };
    if (event.type === 'land') {
      if (COURSE.rows[event.at.row]?.kind === 'river')
        stage.flash({ ...under, art: RIPPLE, width: cell * 1.9 }, SPREAD);
    } else if ('points' in event) {
      burst(stage, under, cell * 1.1, ['accent', 'light']);
      popUp(
        `+${event.points}`,
        { x: at.x, y: at.y + cell * (event.type === 'fly' ? 1.7 : 1) },
        cell * 0.62,
      );
      stage.announce(
        `${event.type === 'fly' ? 'Caught the fly' : 'Home'}: ${event.points} points.`,
      );
    } else {
      const wet = event.type === 'splash' || event.type === 'swept';
      if (wet) stage.flash({ ...under, art: SPLASH, width: cell * 2.6 }, SPREAD);
      burst(stage, under, cell * 1.2, wet ? ['glass', 'light'] : ['accent', 'light']);
      stage.shake(cell * (wet ? 0.06 : 0.12));
      stage.announce('A life is lost.');
    }
  };
}
