import { hexOf } from './thing';

const LONGEST_STYLE = 200;
const NO_TINT = 0xffffff;

/** Each way in which a thing differs from the plain one, by name. A false value says nothing. */
export type StyleParts = Record<string, string | false | undefined>;

/** Such as "opacity 0.3; filter brightness(2)". */
export function styleOf(parts: StyleParts): string | undefined {
  const said: string[] = [];
  for (const [name, value] of Object.entries(parts))
    if (value)
      said.push(`${name} ${value.replace(/\d*\.\d{3,}/g, (number) => rounded(Number(number)))}`);
  return joined(said);
}

/** One style for a thing of several parts. */
export function joined(styles: (string | undefined)[]): string | undefined {
  const style = [...new Set(styles.filter(Boolean))].join('; ');
  if (style === '') return undefined;
  // The digest still changes when the part that is cut off does.
  return style.length > LONGEST_STYLE
    ? `${style.slice(0, LONGEST_STYLE - 10).toWellFormed()}… ${digestOf(style)}`
    : style;
}

export function digestOf(text: string): string {
  let digest = 0;
  for (let index = 0; index < text.length; index++)
    digest = (Math.imul(digest, 31) + text.charCodeAt(index)) >>> 0;
  return digest.toString(36);
}

const rounded = (value: number): string => String(Math.round(value * 100) / 100);

/** An opacity or a scale, unless it is 1. */
export function factor(value: number): string | undefined {
  const text = rounded(value);
  return text === '1' ? undefined : text;
}

/** The style of an engine's object. */
export function tinted(alpha: number, tint: unknown, more?: StyleParts): string | undefined {
  const isTinted = typeof tint === 'number' && tint !== NO_TINT;
  return styleOf({ opacity: factor(alpha), tint: isTinted && hexOf(tint), ...more });
}
