import type { Direction } from '../rules/direction';
import type { Point } from '../stage/geometry';
import type { Stage } from '../stage/stage';

/** As a share of the screen's width. */
const SWIPE_DISTANCE = 0.06;

/** One swipe is one intention, sent as soon as its direction is clear. */
export function onSwipe<Intention>(
  stage: Stage<Intention>,
  intentionFor: (direction: Direction) => Intention,
): void {
  const options = { signal: stage.signal };
  const starts = new Map<number, Point>();
  const begin = (event: PointerEvent): void => {
    if (event.target instanceof Element && event.target.closest('button, input')) return;
    starts.set(event.pointerId, { x: event.clientX, y: event.clientY });
  };
  const follow = (event: PointerEvent): void => {
    const start = starts.get(event.pointerId);
    if (!start) return;
    const x = event.clientX - start.x;
    const y = event.clientY - start.y;
    if (Math.hypot(x, y) < SWIPE_DISTANCE * stage.view.width) return;
    starts.delete(event.pointerId);
    const across = x < 0 ? 'left' : 'right';
    const along = y < 0 ? 'up' : 'down';
    stage.intend(intentionFor(Math.abs(x) > Math.abs(y) ? across : along));
  };
  const end = (event: PointerEvent): void => {
    starts.delete(event.pointerId);
  };
  addEventListener('pointerdown', begin, options);
  addEventListener('pointermove', follow, options);
  addEventListener('pointerup', end, options);
  addEventListener('pointercancel', end, options);
}
