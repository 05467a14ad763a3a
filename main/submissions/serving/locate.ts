import path from 'node:path';
import { foldersUpFrom, lookUp, type Lookup, readText, segmentsOf } from '../files';

const MAX_PREFIX_SEGMENTS = 3;

/**
 * The file that a page means by an address. A page in `dist/` that asks for `/a.js` was written
 * for a server whose root is `dist/`, or else a folder above it.
 */
export async function locate(root: string, page: string, wanted: string): Promise<Lookup> {
  const folders = foldersUpFrom(page);
  const [home = ''] = folders;
  const literal = await lookUpFile(root, wanted);
  if (literal.kind !== 'missing' && (home === '' || wanted.startsWith(`${home}/`))) return literal;

  const html = await readText(root, page);
  // `../a.js` arrives just as `/a.js` does, and only the page can tell which it wrote.
  const upwards = path.posix.relative(`/${home}`, `/${wanted}`);
  if (literal.kind !== 'missing' && html.includes(upwards)) return literal;

  const found = await lookUpIn(root, folders, wanted);
  if (found.kind !== 'missing') return found;
  for (const rest of withoutBasePrefix(wanted, html)) {
    const unprefixed = await lookUpIn(root, folders, rest);
    if (unprefixed.kind !== 'missing') return unprefixed;
  }
  return found;
}

/**
 * A build made for `/my-repo/` names that prefix in its page. Dropping any other would hide a
 * missing `img/a.png` behind an `a.png`.
 */
function withoutBasePrefix(wanted: string, html: string): string[] {
  const segments = segmentsOf(wanted);
  return segments.slice(0, MAX_PREFIX_SEGMENTS).flatMap((_, index) => {
    const prefix = `/${segments.slice(0, index + 1).join('/')}/`;
    const rest = segments.slice(index + 1).join('/');
    const isNamed = ['"', "'", '='].some((opening) => html.includes(opening + prefix));
    return isNamed && rest !== '' ? [rest] : [];
  });
}

async function lookUpIn(root: string, folders: string[], wanted: string): Promise<Lookup> {
  const all = await Promise.all(folders.map((folder) => lookUpFile(root, `${folder}/${wanted}`)));
  return (
    all.find(({ kind }) => kind === 'exact') ??
    all.find(({ kind }) => kind !== 'missing') ?? { kind: 'missing' }
  );
}

/** A folder stands for its index, in whatever case. */
async function lookUpFile(root: string, relative: string): Promise<Lookup> {
  const found = await lookUp(root, relative);
  if (!('real' in found) || !found.isFolder) return found;
  const index = await lookUp(root, `${found.actual}/index.html`);
  if (!('real' in index)) return index;
  return index.isFolder ? { kind: 'missing' } : { ...index, kind: found.kind };
}
