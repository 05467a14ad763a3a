import type { Resource } from '../../../common/problems';
import { readCdnAddress } from '../libraries/cdn-address';

/** Chromium's other kinds are all `other`. */
const BY_TYPE: Partial<Record<string, Resource>> = {
  script: 'script',
  stylesheet: 'stylesheet',
  font: 'font',
  image: 'image',
  media: 'media',
  xhr: 'xhr',
  webSocket: 'websocket',
  mainFrame: 'frame',
  subFrame: 'frame',
  ping: 'ping',
};

const BY_ACCEPT: [RegExp, Resource][] = [
  [/^text\/css/, 'stylesheet'],
  [/^image\//, 'image'],
  [/^text\/html/, 'frame'],
];

export function resourceOfType(resourceType: string): Resource {
  return BY_TYPE[resourceType] ?? 'other';
}

/** A protocol handler is not told what a request is for, and `webRequest` never sees what it answers. */
export function resourceOf({ url, headers }: Request): Resource {
  const accepted = BY_ACCEPT.find(([form]) => form.test(headers.get('Accept') ?? ''));
  if (accepted) return accepted[1];
  const { pathname } = new URL(url);
  // A library's address may name no file.
  const isCode =
    /\.[cm]?js$/i.test(pathname) || (readCdnAddress(url) && !/\.[a-z]\w{1,3}$/i.test(pathname));
  return isCode ? 'script' : 'other';
}
