import type { WebContents } from 'electron';

/**
 * Every line passes through the main process, where a flood holds up each key of every window. A
 * game that logs thirty sprites in each frame keeps within this, as does one long list at its start.
 */
const LINES = { perSecond: 2000, atOnce: 12_000, unnoticed: 200 };
/** A longer message counts as several lines. */
const LINE_LENGTH = 1000;

/** Calls `stop` if the page logs far faster than anyone could read, unless it is excused just then. */
export function capConsole(
  contents: WebContents,
  isExcused: () => boolean,
  stop: (why: string) => void,
): void {
  let backlog = 0;
  let drainedAtMs = performance.now();
  let isAsking = false;
  const drain = (): void => {
    const nowMs = performance.now();
    backlog = Math.max(0, backlog - ((nowMs - drainedAtMs) / 1000) * LINES.perSecond);
    drainedAtMs = nowMs;
    isAsking = false;
  };
  // A question put to the page before it navigated is never answered.
  contents.on('did-navigate', drain);
  contents.on('console-message', ({ message }) => {
    if (isExcused()) return;
    backlog += Math.max(1, message.length / LINE_LENGTH);
    if (backlog > LINES.atOnce) stop('The game was stopped for flooding the console.');
    else if (backlog > LINES.unnoticed && !isAsking) {
      // Time counts only once the page answers: on a slow computer an endless loop logs slowly too.
      isAsking = true;
      contents.mainFrame.executeJavaScript('0').then(drain, drain);
    }
  });
}
