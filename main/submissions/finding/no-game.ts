import { quote, quotePath } from '../../../common/text/wording';
import { readText } from '../files';
import type { Survey } from './survey';

const OTHER_ARCHIVE = /\.(rar|7z|tar|tgz|tar\.\w+|gz|dmg)$/i;
const MAY_HOLD_LINK = /\.(url|webloc|txt|desktop)$/i;
const LINK = /https?:\/\/(?!www\.w3\.org|www\.apple\.com\/DTDs)[^\s"'<>]+/i;
const LONGEST_LINK_PAGE = 2000;
const BUILD_ADVICE = 'Build it, usually with "npm run build", and open the result.';

/** What there is in place of a game, as the rest of a sentence about the submission. */
export async function whyNoPage(root: string, found: Survey): Promise<string> {
  const { hasXcodeProject, hasPackage, others } = found;
  if (hasXcodeProject) return 'is an Xcode project, not a web game. Open it in Xcode.';
  if (hasPackage) return `is unbuilt source code with no HTML page. ${BUILD_ADVICE}`;
  if (others.some((file) => /(^|\/)project\.godot$/.test(file))) {
    return 'is a Godot project with no HTML page. It has to be exported for the Web.';
  }
  const archive = others.find((file) => OTHER_ARCHIVE.test(file));
  if (archive) {
    const kind = OTHER_ARCHIVE.exec(archive)?.[0].toLowerCase() ?? '';
    return `has no HTML page, only ${quotePath(archive)}. Lilypad cannot unpack a ${kind} file: unpack it yourself, or ask for a zip.`;
  }
  const [first, ...rest] = others;
  if (first === undefined) return 'has no HTML page: it is empty.';
  if (others.every((file) => MAY_HOLD_LINK.test(file) || /\.pdf$/i.test(file))) {
    for (const file of others.filter((each) => MAY_HOLD_LINK.test(each))) {
      const link = linkIn(await readText(root, file));
      if (link) return onlyALink(link);
    }
  }
  const kind = /\.pdf$/i.test(first) ? 'the PDF ' : '';
  return `has no HTML page, only ${kind}${quotePath(first)}${rest.length > 0 ? ' and other files' : ''}.`;
}

/** What a student typed into the LMS in place of uploading, as the rest of a sentence. */
export function whyOnlyText(text: string): string {
  const link = linkIn(text);
  if (link) return onlyALink(link);
  const words = text.replace(/<head>[^]*<\/head>|<[^<>]*>/gi, ' ').trim();
  return words ? `has no files, only the text ${quote(words)}.` : 'has no files.';
}

/** For a page without code that merely points elsewhere, as a saved link or a typed answer does. */
export function whyMerelyALink(html: string): string | undefined {
  const isBare =
    html.length < LONGEST_LINK_PAGE && !/<(style|link|img|svg|input|button)\b/i.test(html);
  const link = isBare ? linkIn(html) : undefined;
  return link && onlyALink(link);
}

function linkIn(text: string): string | undefined {
  return LINK.exec(text)?.[0]
    .replaceAll('&amp;', '&')
    .replace(/[.,;)]+$/, '');
}

function onlyALink(link: string): string {
  return `is only a link, which Lilypad does not follow unasked: ${link}`;
}
