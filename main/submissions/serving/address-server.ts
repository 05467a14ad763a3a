import { net, session } from 'electron';
import { permitLookUps } from '../../page/name-look-ups';
import { Libraries } from '../libraries/libraries';
import { CannotRun, type Server } from './server';
import { prefetch, supply } from './supply';

const PATIENCE_MS = 20_000;
const MAX_HTML_BYTES = 1_000_000;
const NOTE = 'Please check that the link works without signing in, or hand in the files.';

/** A game on the web. The session lets its requests through, so this supplies only libraries. */
export async function addressServer(address: string, offline: boolean): Promise<Server> {
  const endLookUps = permitLookUps();
  const { url, html } = await visit(address).finally(endLookUps);
  const libraries = new Libraries(offline);
  await prefetch(html, url, (request) => supply(libraries, request));
  return {
    url,
    isRemote: true,
    provisions: { libraries: libraries.supplied },
    answer: () => Promise.resolve({ response: new Response(html) }),
    supply: (request) => supply(libraries, request),
  };
}

/** Finds where the page really is, since it may move to https or gain a slash. */
function visit(address: string): Promise<{ url: string; html: string }> {
  return new Promise((resolve, reject) => {
    let url = address;
    const visiting = session.fromPartition('addresses', { cache: false });
    // A new session would download the spell checker's dictionaries.
    visiting.setSpellCheckerLanguages([]);
    const request = net.request({
      url,
      session: visiting,
      redirect: 'manual',
      headers: { Accept: 'text/html,*/*' },
    });
    const stop = (): void => {
      clearTimeout(timer);
      request.abort();
    };
    const fail = (cause: string): void => {
      reject(new CannotRun(`${address} ${cause}.`, NOTE));
      stop();
    };
    const timer = setTimeout(() => fail(`did not answer in ${PATIENCE_MS / 1000} s`), PATIENCE_MS);
    request.on('error', ({ message }) => fail(`could not be reached (${message})`));
    request.on('redirect', (_status, _method, next) => {
      if (isSameSite(new URL(address), new URL(next))) {
        url = next;
        request.followRedirect();
      } else fail(`leads to another site, ${next}`);
    });
    request.on('response', (response) => {
      if (response.statusCode >= 400) fail(`answered with error ${response.statusCode}`);
      let html = '';
      const finish = (): void => {
        resolve({ url, html });
        stop();
      };
      response.on('data', (chunk) => {
        html += chunk.toString();
        if (html.length > MAX_HTML_BYTES) finish();
      });
      response.on('end', finish).on('error', () => fail('broke off its answer'));
    });
    request.end();
  });
}

function isSameSite(from: URL, to: URL): boolean {
  const host = (url: URL): string => url.host.replace(/^www\./, '');
  return /^https?:$/.test(to.protocol) && host(from) === host(to);
}
