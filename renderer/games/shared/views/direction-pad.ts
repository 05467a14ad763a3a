import down from '../../../../assets/art/icons/down.svg';
import left from '../../../../assets/art/icons/left.svg';
import right from '../../../../assets/art/icons/right.svg';
import up from '../../../../assets/art/icons/up.svg';
import { onKeys } from '../../../kit/input/keys';
import { onSwipe } from '../../../kit/input/swipes';
import { overshoot } from '../../../kit/motion/chain';
import { DIRECTIONS, type Direction } from '../../../kit/rules/direction';
import { column, type Rect } from '../../../kit/stage/geometry';
import type { Stage } from '../../../kit/stage/stage';

const CONTROLS: Record<Direction, { label: string; icon: string; keys: string[] }> = {
  up: { label: 'Up', icon: up, keys: ['ArrowUp', 'KeyW'] },
  down: { label: 'Down', icon: down, keys: ['ArrowDown', 'KeyS'] },
  left: { label: 'Left', icon: left, keys: ['ArrowLeft', 'KeyA'] },
  right: { label: 'Right', icon: right, keys: ['ArrowRight', 'KeyD'] },
};

/** The space around each face, as a share of the pad's height. */
const MARGIN = 0.075;
const ENTRANCE_MS = 260;

/** Buttons, keys and swipes, all giving the same four intentions. */
export function directionPad<Intention>(
  stage: Stage<Intention>,
  pad: Rect,
  hop: (direction: Direction) => Intention,
): void {
  DIRECTIONS.forEach((direction, index) => {
    const { label, icon, keys } = CONTROLS[direction];
    const button = stage.button({
      id: direction,
      rect: column(pad, index, DIRECTIONS.length),
      label,
      icon,
      iconOnly: true,
      firesOn: 'press',
      margin: pad.height * MARGIN,
      intention: hop(direction),
    });
    // Play starts at once, so the buttons move only a little and never hide.
    stage.enter(button, overshoot({ y: pad.height * 0.3 }, { y: 0 }, ENTRANCE_MS));
    onKeys(stage, Object.fromEntries(keys.map((key) => [key, hop(direction)])));
  });
  onSwipe(stage, hop);
}
