import Config from '@npmcli/config';
import npm from '@npmcli/config/lib/definitions';
import type { Options } from 'pacote';

const PATIENCE_MS = 30_000;

/** The user's registry, proxy, certificates and tokens, read as npm reads them. It needs no npm. */
export async function npmOptions(folder: string): Promise<Options> {
  const config = new Config({
    ...npm,
    npmPath: folder,
    cwd: folder,
    // This leaves out a project's .npmrc, which could be a submission's.
    argv: ['', '', '--global'],
    // It writes to what it is given.
    env: { ...process.env },
  });
  await config.load();
  // npm's own patience would hold a class up for minutes when there is no network.
  const retry = { retries: 1, minTimeout: 500, maxTimeout: 500 };
  return { ...config.flat, timeout: PATIENCE_MS, retry };
}
