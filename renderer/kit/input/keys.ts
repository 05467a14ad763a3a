import type { Stage } from '../stage/stage';

/** Keys go by `KeyboardEvent.code`, so WASD is the same four keys on every keyboard layout. */
export function onKeys<Intention>(stage: Stage<Intention>, keys: Record<string, Intention>): void {
  addEventListener(
    'keydown',
    (event) => {
      const intention = keys[event.code];
      const shortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (intention === undefined || shortcut || event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      if (!event.repeat) stage.intend(intention);
    },
    { signal: stage.signal },
  );
}
