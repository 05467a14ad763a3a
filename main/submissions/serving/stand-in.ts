import path from 'node:path';
import { withoutCopyNumber } from '../../lms/canvas';
import { folded, segmentsOf } from '../files';
import type { Submission } from '../finding/open';
import { filesIn } from '../sources';
import type { Served } from './serve';

/** What Windows writes a zip's names in, by its language, without saying which. */
const LEGACY_ENCODINGS = {
  gbk: 'GBK',
  shift_jis: 'Shift-JIS',
  cp850: 'CP850',
  big5: 'Big5',
  cp949: 'CP949',
  cp866: 'CP866',
  cp852: 'CP852',
  cp857: 'CP857',
};

type Serve = (request: Request) => Promise<Served>;

/** Serves a file that seems missing only because its name was changed on the way from the student. */
export function withStandIns(submission: Submission, page: string, serve: Serve): Serve {
  const { root, isLoose, lost = [] } = submission;
  return async (request) => {
    const served = await serve(request);
    if (served.note?.kind !== 'missing') return served;
    const wanted = served.note.path;
    const instead = async (file: string): Promise<Response | undefined> => {
      const url = new URL(`/${file.split('/').map(encodeURIComponent).join('/')}`, request.url);
      const { response } = await serve(new Request(url, { headers: request.headers }));
      return response.ok ? response : undefined;
    };

    for (const { file, encoding } of await garbledForms(wanted, page)) {
      const response = await instead(file);
      if (response) return { response, note: { kind: 'file-name', path: wanted, encoding } };
    }
    const uploaded = isLoose ? uploadedAs(wanted, await filesIn(root)) : undefined;
    const response = uploaded && (await instead(uploaded));
    if (response) return { response };
    const isLost = lost.some((file) => `/${folded(file)}`.endsWith(`/${folded(wanted)}`));
    return isLost ? { ...served, note: { kind: 'file-name', path: wanted } } : served;
  };
}

/** What a path would be called here, had it been zipped in each encoding and read as CP437. */
async function garbledForms(
  wanted: string,
  page: string,
): Promise<{ file: string; encoding: string }[]> {
  const [segments, home] = [segmentsOf(wanted), segmentsOf(page)];
  // The page's own folders are asked for as they are called here.
  const own = segments.findIndex((segment, depth) => segment !== home[depth]);
  const rest = segments.slice(own).join('/').normalize();
  if (/^[ -~]*$/.test(rest)) return [];
  const { default: iconv } = await import('iconv-lite');
  return Object.entries(LEGACY_ENCODINGS).flatMap(([label, encoding]) => {
    const bytes = iconv.encode(rest, label);
    if (iconv.decode(bytes, label) !== rest) return [];
    // The second byte of a character may be that of a backslash, which was taken for a slash.
    const garbled = iconv.decode(bytes, 'cp437').replaceAll('\\', '/');
    return [{ file: [...segments.slice(0, own), garbled].join('/'), encoding }];
  });
}

/** An upload form keeps no folders, and Canvas numbers a name that the student has used before. */
function uploadedAs(wanted: string, files: string[]): string | undefined {
  const nameOf = (file: string): string => folded(path.posix.basename(file));
  const same = files.filter((file) => nameOf(file) === nameOf(wanted));
  const numbered = files.filter((file) => withoutCopyNumber(nameOf(file)) === nameOf(wanted));
  const [only, ...others] = same.length > 0 ? same : numbered;
  return others.length === 0 ? only : undefined;
}
