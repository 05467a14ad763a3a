import { execFileSync } from 'node:child_process';
import { until } from './until';

/** A real click or key through the X server, for what synthetic events would go round. */
export function xdotool(...args) {
  return execFileSync('xdotool', args.map(String), { encoding: 'utf8' });
}

export async function focus(driver) {
  const id = await driver.window.evaluate((window) =>
    window.getNativeWindowHandle().readUInt32LE(),
  );
  xdotool('windowactivate', '--sync', id);
  await until('focus', () => driver.window.evaluate((window) => window.isFocused()));
}
