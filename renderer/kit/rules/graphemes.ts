const segmenter = new Intl.Segmenter(undefined, { granularity: 'grapheme' });

/** A flag or a family emoji is well under this; only a pile of combining marks is not. */
const MOST_UNITS_PER_CHARACTER = 32;

/** The first `limit` characters as a person counts them. It is quick however long `text` is. */
export function firstCharacters(text: string, limit: number): string[] {
  const start = text.slice(0, limit * MOST_UNITS_PER_CHARACTER).toWellFormed();
  return Array.from(segmenter.segment(start), ({ segment }) => segment).slice(0, limit);
}
