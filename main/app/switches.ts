import { app } from 'electron';
import type { Flags } from '../cli/flags';

/** Must run before the app is ready. */
export function applySwitches({ renderer }: Flags): void {
  if (renderer === 'webgl') {
    // Asked for by name, WebGL should work on a virtual machine too, in software if need be.
    app.commandLine.appendSwitch('ignore-gpu-blocklist');
    app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  }
}
