import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stop } from '../support/processes.mjs';
import { scratchFolder } from '../support/project.mjs';
import { startService } from './service.mjs';

const sink = 'lilypad';

/**
 * Starts a private PulseAudio whose only output is silent, and is recorded from `lilypad.monitor`.
 * @returns {Promise<{ env: NodeJS.ProcessEnv, stop: () => Promise<void> }>}
 */
export async function startSound() {
  const home = scratchFolder(tmpdir());
  const socket = join(home, 'socket');
  const server = await startService(
    'pulseaudio',
    [
      '-n',
      '--daemonize=no',
      '--use-pid-file=no',
      '--exit-idle-time=-1',
      '--log-target=stderr',
      '--log-level=info',
      // Without norewinds the sink works two seconds ahead, and a recording starts that late.
      `--load=module-null-sink sink_name=${sink} rate=44100 channels=2 format=s16le norewinds=1`,
      `--load=module-native-protocol-unix socket="${socket}" auth-anonymous=1`,
    ],
    {
      env: {
        HOME: home,
        XDG_CONFIG_HOME: home,
        XDG_RUNTIME_DIR: home,
        PULSE_RUNTIME_PATH: home,
        PULSE_STATE_PATH: home,
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
        // The line that is waited for is translated.
        LC_ALL: 'C',
      },
      readyFd: 2,
      ready: /Daemon startup complete/,
    },
  );
  return { env: { PULSE_SERVER: `unix:${socket}`, PULSE_SINK: sink }, stop: () => stop(server) };
}
