import dead from '../../../../assets/art/frog/dead.svg';
import hop from '../../../../assets/art/frog/hop.svg';
import sit from '../../../../assets/art/frog/sit.svg';
import { prefersReducedMotion } from '../../../kit/motion/reduced-motion';
import type { Direction } from '../../../kit/rules/direction';
import { artFrom } from '../../../kit/stage/art';
import type { Sprite } from '../../../kit/stage/sprite';
import type { Stage } from '../../../kit/stage/stage';
import type { CourseLayout } from '../course-layout';
import type { Course } from '../rules/course';
import { frogHitBox, frogSpot, hopProgress, type Frog } from '../rules/frog';
import { DEPTHS } from './depths';

export const FROG_ART = { sit: artFrom(sit), hop: artFrom(hop), dead: artFrom(dead) };

const ANGLES: Record<Direction, number> = { up: 0, right: 90, down: 180, left: -90 };
/** How much larger the frog looks at the top of a hop. */
const LIFT = 0.16;

export class FrogView<Intention> {
  readonly sprite: Sprite;

  constructor(
    stage: Stage<Intention>,
    private readonly course: Course,
    private readonly layout: CourseLayout,
  ) {
    const { width, height } = frogHitBox(course);
    this.sprite = stage
      .sprite({
        id: 'frog',
        art: FROG_ART.sit,
        width: course.frogSize * layout.unit,
        depth: DEPTHS.frog,
        hitBox: { width: width * layout.unit, height: height * layout.unit },
      })
      .prepare(FROG_ART.hop, FROG_ART.dead);
  }

  draw(frog: Frog, alive: boolean): void {
    const { sprite, course } = this;
    const airborne = alive && frog.hopMs !== null;
    const rise =
      airborne && !prefersReducedMotion() ? Math.sin(Math.PI * hopProgress(course, frog)) : 0;
    const living = airborne ? FROG_ART.hop : FROG_ART.sit;
    sprite.state = alive ? 'alive' : 'dead';
    sprite.show(alive ? living : FROG_ART.dead);
    sprite.moveTo(this.layout.pointAt(frogSpot(course, frog)));
    sprite.pose({ angle: alive ? ANGLES[frog.facing] : 0, scale: 1 + LIFT * rise });
  }
}
