import { colord } from 'colord';

const OPACITY = 0.2;

/** The W3C's soft-light blend of one channel. Both values, and the result, are from 0 to 1. */
export function softLight(base: number, blend: number): number {
  if (blend <= 0.5) return base - (1 - 2 * blend) * base * (1 - base);
  const lightened = base <= 0.25 ? ((16 * base - 12) * base + 4) * base : Math.sqrt(base);
  return base + (2 * blend - 1) * (lightened - base);
}

/** A colour under a faint soft-light grey: 1 is white and 0 is black. */
export function lit(colour: string, grey: number): string {
  const channel = (value: number): number =>
    value + OPACITY * (255 * softLight(value / 255, grey) - value);
  const { r, g, b } = colord(colour).toRgb();
  return colord({ r: channel(r), g: channel(g), b: channel(b) }).toHex();
}

/** Soft light is linear on each side of mid-grey, so three stops give the whole gradient exactly. */
export function faceGradient(colour: string): string {
  return `linear-gradient(${lit(colour, 1)}, ${lit(colour, 0.5)}, ${lit(colour, 0)})`;
}
