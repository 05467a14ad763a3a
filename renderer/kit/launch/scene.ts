import { chain, overshoot } from '../motion/chain';
import { ground } from '../stage/art';
import type { Stage } from '../stage/stage';
import { showLogo, type Logo } from './logo';

const BEATS = { brightenMs: 300, logoFromMs: 160, logoMs: 440 };

/** Darkness brightens into the theme's colour, and the logo rises. Any tap or key skips it. */
export function launchScene<Intention>(stage: Stage<Intention>, logo: Logo, skip: Intention): void {
  const { view } = stage;
  stage.enter(
    stage.backdrop(view, ground(view, 'background')),
    chain({ alpha: 0 }, { to: { alpha: 1 }, ms: BEATS.brightenMs }),
  );
  stage.enter(
    showLogo(stage, logo),
    overshoot(
      { y: view.height * 0.2, scale: 0.7, alpha: 0 },
      { y: 0, scale: 1, alpha: 1 },
      BEATS.logoMs,
      BEATS.logoFromMs,
    ),
  );
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => stage.intend(skip), { signal: stage.signal });
  }
}
