/**
 * Talks to `--remote-debugging-pipe`. Unlike Playwright, it does nothing to an app until it is
 * asked something, so it adds nothing to the start or to memory.
 */
export function connect(child) {
  const [, , , requests, answers] = child.stdio;
  const waiting = new Map();
  let lastId = 0;
  let unread = '';
  answers.setEncoding('utf8').on('data', (text) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop();
    for (const message of messages.map((each) => JSON.parse(each))) {
      waiting.get(message.id)?.(message);
      waiting.delete(message.id);
    }
  });
  const abandon = () => {
    for (const answer of waiting.values()) answer({ error: { message: 'The app has ended.' } });
  };
  child.on('exit', abandon);
  for (const pipe of [requests, answers]) pipe.on('error', abandon);

  return async (method, params = {}, sessionId) => {
    const id = ++lastId;
    requests.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const { result, error } = await new Promise((resolve) => waiting.set(id, resolve));
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  };
}
