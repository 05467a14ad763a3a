import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { isatty } from 'node:tty';
import { Failure, excerpt } from './messages.mjs';
import { root } from './project.mjs';

/** @import { ChildProcess, SpawnOptions } from 'node:child_process' */
/** @typedef {{ child: ChildProcess, exited: Promise<number> }} Running */

const killAfterMs = 5000;
const ctrlCGraceMs = 1000;

/** @type {Set<Running>} */
const running = new Set();
let stopping = false;

export const isRoot = process.getuid?.() === 0;

/**
 * @param {string} command
 * @returns {boolean}
 */
export function isOnPath(command) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.some((folder) => existsSync(join(folder, command)));
}

/**
 * The exit status that a shell reports for a process ended by a signal.
 * @param {NodeJS.Signals} signal
 * @returns {number}
 */
export function signalStatus(signal) {
  return 128 + constants.signals[signal];
}

/**
 * Starts a process that is stopped, at the latest, when this script ends.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @returns {Running}
 */
export function start(command, args, options = {}) {
  if (stopping) throw new Failure('Interrupted.');
  const child = spawn(command, args, { cwd: root, stdio: 'inherit', ...options });
  /** @type {Promise<number>} */
  const exited = new Promise((resolve, reject) => {
    child.on('error', (error) => {
      reject(new Failure(`Could not run ${command}: ${error.message}`));
    });
    child.once('exit', (code, signal) => {
      resolve(signal ? signalStatus(signal) : (code ?? 1));
    });
  });
  const started = { child, exited };
  const forget = () => running.delete(started);
  running.add(started);
  exited.then(forget, forget);
  return started;
}

/**
 * Runs a command to its end, keeping its output off the terminal.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} options
 * @returns {Promise<{ status: number, stdout: string, output: string }>}
 */
export async function capture(command, args, options = {}) {
  const { child, exited } = start(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let stdout = '';
  let output = '';
  child.stdout?.setEncoding('utf8').on('data', (text) => (stdout += String(text)));
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text) => (output += String(text)));
  }
  const drained = new Promise((resolve) => child.once('close', resolve));
  const [status] = await Promise.all([exited, drained]);
  return { status, stdout, output };
}

/**
 * Runs a command that has to succeed.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions & { failure: string }} options
 * @returns {Promise<string>} Its stdout.
 */
export async function succeed(command, args, { failure, ...options }) {
  const { status, stdout, output } = await capture(command, args, options);
  if (status !== 0) throw new Failure(`${failure}\n${excerpt(output)}`);
  return stdout;
}

/**
 * Asks a process to end, and kills it if it does not.
 * @param {Running} started
 * @param {NodeJS.Signals} signal
 * @returns {Promise<void>}
 */
export async function stop({ child, exited }, signal = 'SIGTERM') {
  const ended = exited.catch(() => undefined);
  // A terminal has sent Ctrl-C to the child too, and a second one would cut its shutdown short.
  if (signal === 'SIGINT' && isatty(0)) await Promise.race([ended, delay(ctrlCGraceMs)]);
  child.kill(signal);
  const deadline = setTimeout(() => child.kill('SIGKILL'), killAfterMs);
  await ended;
  clearTimeout(deadline);
}

/**
 * Stops the newest first, so that an app ends before the display that it draws on.
 * @param {NodeJS.Signals} [signal]
 * @returns {Promise<void>}
 */
export async function stopAll(signal) {
  stopping = true;
  for (const started of [...running].reverse()) await stop(started, signal);
}
