/** A generator's position. It is kept in a game's state, so that a state replays anywhere. */
export type Random = number;

const RANGE = 2 ** 32;

/** A Weyl sequence through MurmurHash3's finaliser: neighbouring seeds give unrelated numbers. */
export function nextSeed(random: Random): [seed: number, next: Random] {
  const next = (random + 0x9e3779b9) >>> 0;
  let bits = Math.imul(next ^ (next >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return [(bits ^ (bits >>> 16)) >>> 0, next];
}

/** From 0 up to, but not including, 1. */
export function fraction(random: Random): [value: number, next: Random] {
  const [bits, next] = nextSeed(random);
  return [bits / RANGE, next];
}

export function pick<Item>(random: Random, items: readonly Item[]): [item: Item, next: Random] {
  const [value, next] = fraction(random);
  const item = items[Math.floor(value * items.length)];
  if (item === undefined) throw new RangeError('There is nothing to pick from');
  return [item, next];
}

/** For scenery and effects, which need variety that is the same on every run. */
export function sequence(seed: number): () => number {
  let random = seed;
  return () => {
    const [value, next] = fraction(random);
    random = next;
    return value;
  };
}
