import { app } from 'electron';
import type { Flags } from '../cli/flags';

const UNWANTED_FEATURES = [
  // It drops the first touch on a web page that has painted no text or picture yet.
  'PaintHolding',
  // It guesses ahead of a finger by wall time, so that one swipe scrolls by different amounts.
  'ResamplingScrollEvents',
  // It gives a sandboxed frame a process of its own, which the agent does not reach.
  'IsolateSandboxedIframes',
];

/** Must run before the app is ready. */
export function applySwitches({ renderer, check }: Flags): void {
  // Chromium logs harmless errors, such as a missing D-Bus, that would bury Lilypad's own messages.
  const asked = ['enable-logging', 'log-level'].some((name) => app.commandLine.hasSwitch(name));
  if (!asked) app.commandLine.appendSwitch('log-level', '3');
  const disabled = app.commandLine.getSwitchValue('disable-features');
  app.commandLine.appendSwitch(
    'disable-features',
    [disabled, ...UNWANTED_FEATURES].filter(Boolean).join(),
  );
  // <link rel=dns-prefetch> would send a name of the page's choosing, whatever its session blocks.
  app.commandLine.appendSwitch('blink-settings', 'dnsPrefetchingEnabled=false');
  // A page is a whole number of the display's pixels, so a fractional scale would put it out of true.
  if (check) app.commandLine.appendSwitch('force-device-scale-factor', '1');
  // Asked for by name, WebGL should work on a virtual machine too, in software if need be.
  if (renderer === 'webgl') app.commandLine.appendSwitch('ignore-gpu-blocklist');
  // Someone else's game, which may be dropped on the panel at any time, may have no other way to draw.
  if (renderer !== 'canvas') app.commandLine.appendSwitch('enable-unsafe-swiftshader');
}
