import { Parser } from 'htmlparser2';

export type Attributes = Partial<Record<string, string>>;

/** The attributes of each tag of this name, leaving out those in comments and in scripts' text. */
export function tagsNamed(name: string, html: string): Attributes[] {
  const tags: Attributes[] = [];
  new Parser({
    onopentag(tag, attributes) {
      if (tag === name) tags.push(attributes);
    },
  }).end(html);
  return tags;
}

export function declaresCharset(html: string): boolean {
  return tagsNamed('meta', html).some(
    (meta) => Boolean(meta.charset) || (meta['http-equiv'] && /charset/i.test(meta.content ?? '')),
  );
}
