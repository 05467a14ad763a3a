const PATIENCE_MS = 30_000;

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Polls until `read` gives something truthy, and returns it. The limit only ends a hang. */
export async function until(what, read, patienceMs = PATIENCE_MS) {
  const deadline = Date.now() + patienceMs;
  for (;;) {
    const value = await read();
    if (value) return value;
    if (Date.now() > deadline) {
      throw new Error(`Gave up waiting for ${typeof what === 'function' ? what() : what}`);
    }
    await sleep(30);
  }
}
