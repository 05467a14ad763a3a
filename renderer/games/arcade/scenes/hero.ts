import bubbles from '../../../../assets/art/river/bubbles.svg';
import { chain, overshoot, type Step } from '../../../kit/motion/chain';
import { easeIn, easeOut } from '../../../kit/motion/ease';
import { AT_REST, type Pose } from '../../../kit/motion/pose';
import { prefersReducedMotion } from '../../../kit/motion/reduced-motion';
import { artFrom, type Art } from '../../../kit/stage/art';
import type { CourseLayout } from '../../shared/course-layout';
import { hopProgress } from '../../shared/rules/frog';
import { FROG_ART, FrogView } from '../../shared/views/frog-view';
import type { ArcadeIntention } from '../rules/arcade';
import type { Peril } from '../rules/perils';
import type { Run } from '../rules/run';
import { CELL, COURSE } from '../tuning';
import type { ArcadeStage } from './types';

const BUBBLES = artFrom(bubbles);
const HOP_STRETCH = 0.2;
const LANDING = overshoot({ stretch: 0.78 }, { stretch: 1 }, 200);

type Steps = Step<keyof Pose>[];

const wobble = (angles: number[], ms: number): Steps =>
  angles.map((angle) => ({ to: { angle }, ms }));
const blink: Steps = [0.2, 1, 0.2, 1, 0.2, 1].map((alpha) => ({ to: { alpha }, ms: 140 }));

/** How each way of losing a life looks. `x` is toward the nearer side, and with `y` is in cells. */
const ENDS: Record<Peril, { art: Art; steps: Steps }> = {
  hit: {
    art: FROG_ART.dead,
    steps: [
      { to: { scale: 1.35 }, ms: 70 },
      { to: { scale: 1.1 }, ms: 200 },
    ],
  },
  splash: {
    art: BUBBLES,
    steps: [
      { to: { scale: 1.2 }, ms: 200, ease: easeOut },
      { to: { scale: 0.6, alpha: 0.2 }, ms: 740 },
    ],
  },
  swept: {
    art: FROG_ART.hop,
    steps: [
      { to: { x: -0.5, angle: 200 }, ms: 350, ease: easeOut },
      { to: { x: 0.8, angle: 720, scale: 0.5 }, ms: 600, ease: easeIn },
    ],
  },
  bank: {
    art: FROG_ART.dead,
    steps: [
      { to: { stretch: 0.6 }, ms: 90 },
      { to: { stretch: 1, y: 0.55 }, ms: 260, ease: easeOut },
      ...wobble([-16, 12, -6, 0], 130),
    ],
  },
  taken: {
    art: FROG_ART.dead,
    steps: [
      { to: { y: 1, angle: 360, scale: 1.3 }, ms: 420, ease: easeOut },
      { to: { scale: 0.4, alpha: 0.2 }, ms: 500 },
    ],
  },
  chomp: {
    art: FROG_ART.hop,
    steps: [
      ...wobble([25, -25, 25], 70),
      { to: { scale: 0.05, angle: 90 }, ms: 260, ease: easeIn },
    ],
  },
  hiss: {
    art: FROG_ART.dead,
    steps: [...wobble([9, -9, 9, -9, 9, -9, 0], 45), { to: { angle: 180 }, ms: 400 }],
  },
  'time-up': { art: FROG_ART.dead, steps: blink },
};

/** The frog, with the squash, stretch and sticky ends that the simple game does without. */
export class Hero {
  private readonly view: FrogView<ArcadeIntention>;
  private dying = false;

  constructor(
    private readonly stage: ArcadeStage,
    private readonly layout: CourseLayout,
  ) {
    this.view = new FrogView(stage, COURSE, layout);
    this.view.sprite.prepare(BUBBLES);
  }

  draw({ frog, interlude }: Run): void {
    const { sprite } = this.view;
    const end = interlude && interlude.cause !== 'level' ? ENDS[interlude.cause] : undefined;
    const moving = !prefersReducedMotion();
    if (this.dying && !end) sprite.pose(AT_REST);
    this.dying = end !== undefined;
    this.view.draw(frog, !end);
    if (end) {
      const pose = chain(AT_REST, ...end.steps).at(moving ? (interlude?.elapsedMs ?? 0) : 0);
      const cell = CELL * this.layout.unit;
      sprite.show(end.art);
      sprite.pose({ ...pose, x: pose.x * cell * Math.sign(frog.x - 0.5), y: pose.y * cell });
    } else if (frog.hopMs !== null && moving) {
      sprite.pose({ stretch: 1 + HOP_STRETCH * Math.sin(Math.PI * hopProgress(COURSE, frog)) });
    } else {
      sprite.pose({ stretch: 1 });
    }
  }

  land(): void {
    this.stage.play(this.view.sprite, LANDING);
  }
}
