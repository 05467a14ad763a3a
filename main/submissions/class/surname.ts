const SUFFIX = /^(jr|sr|ii|iii|iv)\.?$/i;

/** A name with its surname first. That is the last word, unless a comma marks it. */
export function surnameFirst(name: string): string {
  const words = name.split(/\s+/);
  const isSuffixed = words.length > 2 && SUFFIX.test(words.at(-1) ?? '');
  const proper = (isSuffixed ? words.slice(0, -1) : words).join(' ').replace(/,$/, '');
  // "Team 2" and "Participant 14" have none.
  if (proper.includes(',') || /\d$/.test(proper)) return proper.replace(',', '');
  return proper.replace(/^(.+) (\S+)$/, '$2 $1');
}
