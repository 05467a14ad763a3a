import type { Point } from '../stage/geometry';
import { boundsOf } from './control';
import { relativeTo } from './tilt';

export type FiresOn = 'press' | 'release';

export interface PressListener {
  /** Where the finger is, relative to the centre; undefined once it has gone. */
  hold(touch: Point | undefined): void;
  fire(): void;
}

const CENTRE: Point = { x: 0, y: 0 };

/** Turns touches, keys and a screen reader's clicks on a button into holding and firing. */
export function watchPresses(node: HTMLElement, firesOn: FiresOn, listener: PressListener): void {
  let finger: number | undefined;
  const letGo = (): void => {
    finger = undefined;
    listener.hold(undefined);
  };
  const follow = (event: PointerEvent): boolean => {
    if (event.pointerId !== finger) return false;
    const bounds = boundsOf(node);
    const { clientX: x, clientY: y } = event;
    // A touch on the very edge can be reported a fraction outside.
    const inside =
      Math.abs(x - bounds.x - bounds.width / 2) <= bounds.width / 2 + 1 &&
      Math.abs(y - bounds.y - bounds.height / 2) <= bounds.height / 2 + 1;
    if (inside) listener.hold(relativeTo(bounds, { x, y }));
    else letGo();
    return inside;
  };

  node.addEventListener('pointerdown', (event) => {
    if (event.button !== 0 || node.matches(':disabled')) return;
    finger = event.pointerId;
    node.setPointerCapture(finger);
    if (follow(event) && firesOn === 'press') listener.fire();
  });
  node.addEventListener('pointermove', follow);
  node.addEventListener('pointerup', (event) => {
    if (!follow(event)) return;
    letGo();
    if (firesOn === 'release') listener.fire();
  });
  node.addEventListener('pointercancel', letGo);
  // Or the click that follows a touch would land on the next scene, and take its focus.
  node.addEventListener('touchend', (event) => {
    if (event.cancelable) event.preventDefault();
  });

  // A click with no pointer behind it comes from Enter, Space or assistive technology.
  node.addEventListener('click', (event) => {
    if (event.detail === 0) listener.fire();
  });
  node.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    // Left alone, a held Enter would click again and again, and Space only on its way up.
    if (event.repeat || firesOn === 'press') event.preventDefault();
    if (event.repeat) return;
    listener.hold(CENTRE);
    if (firesOn === 'press') listener.fire();
  });
  const endKeyPress = (): void => {
    if (finger === undefined) letGo();
  };
  node.addEventListener('keyup', endKeyPress);
  node.addEventListener('blur', endKeyPress);
}
