/* global window */
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

export async function until(what, read) {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline) {
    const value = await read();
    if (value) return value;
    await sleep(50);
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export class Page {
  constructor(send) {
    this.send = send;
  }

  /** Runs a function in the page. */
  async evaluate(code, argument) {
    const { result, exceptionDetails } = await this.send('Runtime.evaluate', {
      expression: `(${code})(${JSON.stringify(argument)})`,
      awaitPromise: true,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }

  inspect() {
    return this.evaluate(() => window.lilypad?.inspect());
  }

  scene(name) {
    return until(`the ${name} scene`, async () => {
      const inspection = await this.inspect();
      return inspection?.scene === name && inspection.settled && inspection;
    });
  }

  /** When the page drew its first frame, in milliseconds since 1970. */
  firstFrameAt() {
    return until('the first frame', () =>
      this.evaluate(() => {
        const [mark] = performance.getEntriesByName('first-frame');
        return mark && performance.timeOrigin + mark.startTime;
      }),
    );
  }

  /** Presses a button as a screen reader would, which works at any size. */
  press(id) {
    return this.evaluate((id) => window.document.getElementById(id).click(), id);
  }

  /** From the menu into play. Returns the elements on show, by id. */
  async startRound() {
    await this.scene('menu');
    await this.press('play');
    const { elements } = await this.scene('game');
    return Object.fromEntries(elements.map((element) => [element.id, element]));
  }
}
