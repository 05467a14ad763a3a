import { writeSync } from 'node:fs';

/** `npm run soak` asks for the full counts and a new seed. `npm test` runs the short version. */
export const FULL = process.env.LILYPAD_SOAK === 'full';
export const SEED = Number(process.env.LILYPAD_SEED ?? 1);

if (FULL) jest.setTimeout(30 * 60_000);

export const sized = (full, short) => (FULL ? full : short);

/** Prints what a full run measured. */
export function note(text) {
  if (FULL) writeSync(1, `${text}\n`);
}
