export const MB = 1_000_000;

export const LIMITS = {
  /** For each submission. */
  packages: 100,
  totalBytes: 1000 * MB,
  /** For each package. */
  downloadBytes: 100 * MB,
  unpackedBytes: 400 * MB,
  files: 30_000,
};

/** What one submission may still add to the cache. */
export interface Allowance {
  bytes: number;
}
