import { readCdnAddress } from '../libraries/cdn-address';
import { editTags } from './edit-tags';

/**
 * A host's copy of a library may be minified otherwise than npm's, and then the page's checksum
 * would refuse it. The package has been checked against the registry's instead.
 */
export async function withoutLibraryChecksums(response: Response, url: string): Promise<Response> {
  if (response.status !== 200 || !response.headers.get('Content-Type')?.startsWith('text/html')) {
    return response;
  }
  // Latin-1 keeps every byte as it is, whatever the page's encoding.
  const html = Buffer.from(await response.arrayBuffer()).toString('latin1');
  const edited = !/\sintegrity\s*=/i.test(html)
    ? html
    : editTags(html, ({ attributes: { src, href = src ?? '' }, source }) =>
        URL.canParse(href, url) && readCdnAddress(new URL(href, url).href)
          ? source.replace(/(\s)(integrity\s*=)/i, '$1data-$2')
          : source,
      );
  const headers = new Headers(response.headers);
  for (const name of ['Content-Length', 'Content-Encoding']) headers.delete(name);
  return new Response(Buffer.from(edited, 'latin1'), { headers });
}
