import path from 'node:path';
import { unescape } from 'node:querystring';
import { folded } from './files';

/** What stands around a file's name in markup, styles and code. */
const BETWEEN_NAMES = /[\s"'`/\\()[\]{}<>,;:=?#&$+*]+/;
const WORD = /\p{L}+/gu;
const BARE_IMPORT = /\b(?:from|import)\s?\(?['"]\.[^'"\n]{0,200}\/([^'"./\n]+)['"]/g;

const partsOf = (text: string): string[] => folded(text).split(BETWEEN_NAMES).filter(Boolean);

/** The names of files and folders that some code spells out, or could put together as it runs. */
export class Mentions {
  private readonly parts = new Set<string>();
  private readonly words = new Set<string>();

  add(code: string): void {
    const text = code.replace(/(%[\da-f]{2}){1,100}/gi, (escaped) => unescape(escaped));
    const imports = [...text.matchAll(BARE_IMPORT)].map(([, name = '']) => `${name}.js ${name}.ts`);
    for (const part of partsOf([text, ...imports].join(' '))) this.parts.add(part);
    for (const [word] of folded(text).matchAll(WORD)) this.words.add(word);
  }

  /** `level${n}/` names the folder level2. */
  hasFolder(name: string): boolean {
    return this.spells(name) || this.spells(name.replace(/\d+$/, ''));
  }

  /** `suit + '-' + n + '.png'` names hearts-7.png, if the code has the word "hearts" somewhere. */
  hasFile(name: string): boolean {
    if (this.spells(name)) return true;
    const { name: stem, ext } = path.posix.parse(folded(name));
    return this.parts.has(ext) && (stem.match(WORD) ?? []).every((word) => this.words.has(word));
  }

  private spells(name: string): boolean {
    return partsOf(name).every((part) => this.parts.has(part));
  }
}
