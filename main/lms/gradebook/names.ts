/** Without the accents and punctuation that file names lose. */
function wordsOf(name: string): string[] {
  const plain = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase();
  return plain
    .split(/[\s,_]+/)
    .map((word) => word.replace(/[^\p{L}\p{M}\p{N}]/gu, ''))
    .filter(Boolean);
}

/** As Canvas's downloads have a name. */
export function runTogether(name: string): string {
  return wordsOf(name).join('');
}

/** Run together, with the surname first or last. */
export function formsOfName(name: string): string[] {
  const words = wordsOf(name);
  return words.map((_, at) => [...words.slice(at), ...words.slice(0, at)].join(''));
}

/** Whether a download's name can be that of a row's student, who may have changed part of it. */
export function sharesAName(inDownload: string, inRow: string): boolean {
  const whole = runTogether(inDownload);
  return wordsOf(inRow).some((word) => whole.startsWith(word) || whole.endsWith(word));
}
