import type { WebContents } from 'electron';
import { setTimeout as sleep } from 'node:timers/promises';
import { within } from '../../phone/inspect';

/** Long enough for a heavy game to start on a busy computer. */
const SILENCE_S = 15;
const PULSE_MS = 500;

/** Says why, as soon as the page crashes or stops answering. Never settles for one that is closed. */
export function breakdownOf(page: WebContents): Promise<string> {
  return new Promise((resolve) => {
    page.on('render-process-gone', (_event, { reason }) =>
      resolve(`The page crashed (${reason}).`),
    );
    takePulse(page).catch(() => {
      resolve(
        `The page did not answer for ${SILENCE_S} s, as in an endless loop or a loop of alerts.`,
      );
    });
  });
}

async function takePulse(page: WebContents): Promise<void> {
  while (!page.isDestroyed()) {
    // An error is an answer too: the page is between two documents.
    const pulse = page.debugger
      .sendCommand('Runtime.evaluate', { expression: '0' })
      .catch(() => undefined);
    await within(SILENCE_S * 1000, 'No pulse.', pulse);
    await sleep(PULSE_MS);
  }
}
