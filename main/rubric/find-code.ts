import type { CodeLine } from '../../common/rubric';
import type { SourceFile } from '../submissions/sources';

const MOST_SHOWN = 12;
/** A longer line is minified, and nobody could judge it. */
const LONGEST_LINE = 400;
const COMMENT = /^\s*(\/\/|\/?\*|<!--)/;

/** Words in any case, or a regular expression between slashes. @throws SyntaxError */
export function patternOf(words: string): RegExp {
  const [, pattern, flags] = /^\/(.+)\/(i?)$/.exec(words) ?? [];
  return pattern === undefined
    ? new RegExp(words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i')
    : new RegExp(pattern, flags);
}

/** The lines that match, those of the earlier patterns first, shown in their files' order. */
export function findCode(sources: readonly SourceFile[], wanted: readonly string[]): CodeLine[] {
  const lines = sources
    .flatMap(({ path, text }) =>
      text.split(/\r\n?|\n/).map((each, index) => ({ file: path, line: index + 1, text: each })),
    )
    .filter(({ text }) => text.length <= LONGEST_LINE && !COMMENT.test(text));
  const matches = wanted
    .map(patternOf)
    .flatMap((pattern) => lines.filter(({ text }) => pattern.test(text)));
  const shown = new Set([...new Set(matches)].slice(0, MOST_SHOWN));
  return lines
    .filter((each) => shown.has(each))
    .map((each) => ({ ...each, text: each.text.trim() }));
}
