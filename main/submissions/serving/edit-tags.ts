import { Parser } from 'htmlparser2';
import type { Attributes } from '../html';

export interface Tag {
  name: 'script' | 'link';
  attributes: Attributes;
  /** An inline script's code. */
  text: string;
  /** The whole element, as written. */
  source: string;
}

/** Replaces each script and link in a page, and leaves the rest exactly as it is. */
export function editTags(html: string, edit: (tag: Tag) => string): string {
  let edited = '';
  let done = 0;
  let open: (Omit<Tag, 'source'> & { start: number }) | undefined;
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (name !== 'script' && name !== 'link') return;
      open = { name, attributes, text: '', start: parser.startIndex };
    },
    ontext(text) {
      if (open) open.text += text;
    },
    onclosetag(name) {
      if (name !== open?.name) return;
      const end = html.indexOf('>', parser.endIndex) + 1 || html.length;
      const { start, ...tag } = open;
      edited += html.slice(done, start) + edit({ ...tag, source: html.slice(start, end) });
      done = end;
      open = undefined;
    },
  });
  parser.end(html);
  return edited + html.slice(done);
}
