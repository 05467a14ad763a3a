import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { stop } from '../support/processes.mjs';
import { readText, scratchFolder } from '../support/project.mjs';
import { startService } from './service.mjs';

export const screens = { large: '1920x1200x24', small: '1366x768x24' };

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {boolean}
 */
export function hasDisplay({ DISPLAY, WAYLAND_DISPLAY }) {
  if (WAYLAND_DISPLAY) return true;
  if (!DISPLAY) return false;
  const local = /^:(\d+)/.exec(DISPLAY)?.[1];
  if (local === undefined) return true;
  // DISPLAY often outlives its server. A live one has a socket file, or an abstract socket.
  const socket = `/tmp/.X11-unix/X${local}`;
  return existsSync(socket) || (readText('/proc/net/unix') ?? '').includes(`@${socket}\n`);
}

/**
 * Starts Xvfb on a free display number, with a window manager.
 * @param {string} screen
 * @returns {Promise<{ name: string, env: NodeJS.ProcessEnv, stop: () => Promise<void> }>}
 */
export async function startDisplay(screen) {
  const server = await startService(
    'Xvfb',
    ['-displayfd', '3', '-screen', '0', screen, '-nolisten', 'tcp', '-noreset'],
    { readyFd: 3, ready: /^\d+(?=\n)/ },
  );
  const name = `:${server.announcement}`;
  // Electron would otherwise prefer the user's Wayland session.
  const env = { DISPLAY: name, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: 'x11' };

  // An empty home keeps the user's own openbox settings out.
  const home = scratchFolder(tmpdir());
  const manager = await startService('openbox', ['--sm-disable', '--startup', 'echo ready'], {
    env: { ...env, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home },
    readyFd: 1,
    ready: /^ready$/m,
  });

  return {
    name,
    env,
    async stop() {
      await stop(manager);
      await stop(server);
    },
  };
}
