import type { ShellSpec } from '../../main/bridge/shell';
import { hardware } from './hardware';
import { box } from './box';
import { showOverlays } from './overlays';

const HOST_TAG = 'lilypad-shell';

/** Replaces whatever an earlier call drew. Runs inside any page, so it relies on none of its CSS. */
export function draw(spec: ShellSpec): void {
  document.querySelector(HOST_TAG)?.remove();
  const host = box(
    'all: initial; position: fixed; inset: 0; z-index: 2147483647; pointer-events: none',
    HOST_TAG,
  );
  host.ariaHidden = 'true';
  const root = host.attachShadow({ mode: 'open' });
  document.documentElement.append(host);
  showOverlays(root, spec.overlays);
  root.append(...hardware(spec));
}
