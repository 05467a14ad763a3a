/** A failure whose message tells the user what to do. */
export class Failure extends Error {
  /**
   * @param {string} message
   * @param {number} status The script's exit status.
   */
  constructor(message, status = 1) {
    super(message);
    this.status = status;
  }
}

/** The exit status for bad usage, as in the app itself. */
export const usageStatus = 2;

/**
 * Writes to stderr, since stdout belongs to the app (`--list-devices --json`).
 * @param {string} message
 * @returns {void}
 */
export function say(message) {
  process.stderr.write(`lilypad: ${message}\n`);
}

/**
 * The end of a tool's output, where the cause usually is, without stack frames.
 * @param {string} output
 * @returns {string}
 */
export function excerpt(output) {
  return output
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '' && !/^\s+at /.test(line))
    .slice(-12)
    .map((line) => `  ${line}`)
    .join('\n');
}
