import { Failure, say } from './messages.mjs';
import { requireNodeVersion } from './node-version.mjs';
import { signalStatus, stopAll } from './processes.mjs';

/**
 * Runs a command-line script: a failure is one message, and no child process outlives it.
 * @param {(args: string[]) => Promise<number>} main Resolves to the exit status.
 * @returns {void}
 */
export function runScript(main) {
  // With no locale, as in many containers, Electron cannot read a preload under an accented path.
  if (process.platform === 'linux' && !process.env.LANG) process.env.LANG = 'C.UTF-8';
  let interrupted = false;

  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    process.on(signal, () => {
      // npm forwards the signal that the terminal has already delivered.
      if (interrupted) return;
      interrupted = true;
      void stopAll(signal).then(() => process.exit(signalStatus(signal)));
    });
  }
  // A reader that leaves early (`| head`) must not keep the clean-up from running.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

  void Promise.resolve()
    .then(() => {
      requireNodeVersion();
      return main(process.argv.slice(2));
    })
    .catch((/** @type {unknown} */ error) => {
      if (!interrupted) say(error instanceof Error ? error.message : String(error));
      return error instanceof Failure ? error.status : 1;
    })
    .then(async (status) => {
      if (interrupted) return;
      process.exitCode = status;
      await stopAll();
    });
}
