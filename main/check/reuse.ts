import { createHash } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { readCdnAddress } from '../submissions/libraries/cdn-address';
import type { Outcome } from '../report/class/row';
import type { Rubric } from '../rubric/load';
import type { Settings } from './settings';

let thisLilypad: Promise<string> | undefined;

/** Its code and not its version number, which a working copy keeps through any change. */
async function fingerprintOfLilypad(): Promise<string> {
  const hash = createHash('sha1').update(JSON.stringify(process.versions));
  for (const file of (await readdir(__dirname)).filter((name) => name.endsWith('.js')).sort()) {
    hash.update(await readFile(path.join(__dirname, file)));
  }
  return hash.digest('hex');
}

export interface Grounds {
  /** Of the submission. */
  fingerprint?: string;
  name: string;
  settings: Settings;
  rubric?: Rubric;
}

/** Equal for two checks that would find the same. There is none where the network has a say. */
export async function stampOf(grounds: Grounds): Promise<string | undefined> {
  const { fingerprint, name, settings, rubric } = grounds;
  if (fingerprint === undefined || settings.allowNetwork) return undefined;
  const lilypad = await (thisLilypad ??= fingerprintOfLilypad());
  const all = [fingerprint, name, settings, rubric?.name, rubric?.fingerprint, lilypad];
  return createHash('sha256').update(JSON.stringify(all)).digest('hex');
}

/** False if a library that could not be fetched, or a busy computer, may be the cause. */
export function wouldRecur({ verdict, findings, cover }: Outcome): boolean {
  if (verdict === 'not opened' || !cover) return false;
  return !findings.some(
    ({ rule, address }) =>
      rule === 'page-hangs' ||
      (address?.startsWith('http') && (verdict === 'did-not-run' || readCdnAddress(address))),
  );
}
