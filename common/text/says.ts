/** Scripts that put no space between words, so that a match may begin at any character. */
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const WORD = new RegExp(
  String.raw`[${UNSPACED}]\p{M}*|\p{So}|\p{N}+|(?:(?![${UNSPACED}])\p{L}\p{M}*)+`,
  'gu',
);

/** A name or a label as it is compared: in lower case, with single spaces. */
export function normalised(text = ''): string {
  return text.normalize('NFKC').replace(/\s+/g, ' ').trim().toLowerCase();
}

function wordsIn(text: string): string[] {
  const spaced = text
    .normalize('NFKC')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    // "You won't" does not say "you won".
    .replace(/n['’]t\b/gi, 'nt');
  // The dots keep "1 0" from being read as "10".
  return (spaced.toLowerCase().match(WORD) ?? []).map((word) => word.replace(/^\p{N}+$/u, '.$&.'));
}

/**
 * Whether a text holds these whole words, whatever their case, spacing and punctuation. "GameOver"
 * and "G A M E  O V E R!" say "game over", and "Window" does not say "win".
 */
export function says(text: string | undefined, words: string): boolean {
  const wanted = wordsIn(words).join('');
  // A sign such as "+" or "?" is no word.
  if (wanted === '')
    return normalised(words) !== '' && normalised(text).includes(normalised(words));
  const all = wordsIn(text ?? '');
  return all.some((_, first) => {
    let joined = '';
    for (let next = first; next < all.length && joined.length < wanted.length; next++)
      joined += all[next] ?? '';
    return joined === wanted;
  });
}
