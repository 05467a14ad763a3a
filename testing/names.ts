import { normalised, says } from '../common/text/says';

/** A name in any case, or a pattern. */
export type Name = string | RegExp;

function matches(text: string, name: Name, test: (name: string) => boolean): boolean {
  // Unlike `test`, `search` keeps no place in a global pattern.
  return typeof name === 'string' ? test(name) : text.search(name) >= 0;
}

const isAmong = (names: string[]) => (name: string) =>
  names.map(normalised).includes(normalised(name));

export function hasWords(label: string, words: Name): boolean {
  return matches(label, words, (each) => says(label, each));
}

/** Scenes that run together, such as a game and its score, are listed with plus signs. */
export function isScene(scenes: string, name: Name): boolean {
  return matches(scenes, name, isAmong([scenes, ...scenes.split(' + ')]));
}

/** A sound's file may be named without its ending. */
export function isSound(file: string, name: Name): boolean {
  return matches(file, name, isAmong([file, file.replace(/\.\w+$/, '')]));
}

export function shown(name: Name): string {
  return typeof name === 'string' ? JSON.stringify(name) : String(name);
}
