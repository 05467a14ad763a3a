const MAX_QUOTED_CHARACTERS = 40;

/** Echoes input in a message, which must stay one short line whatever was typed. */
export function quote(input: string): string {
  const characters = Array.from(input.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  const ellipsis = characters.length > MAX_QUOTED_CHARACTERS ? '…' : '';
  return `"${characters.slice(0, MAX_QUOTED_CHARACTERS).join('')}${ellipsis}"`;
}

/** "a, b or c" */
export function oneOf(choices: readonly string[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);
}
