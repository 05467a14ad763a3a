import { tagsNamed } from '../../submissions/html';

/** Whether the page asks to be drawn under the notch and the home indicator. */
export function coversScreen(html: string): boolean {
  return tagsNamed('meta', html).some(
    ({ name = '', content = '' }) =>
      name.trim().toLowerCase() === 'viewport' &&
      /(^|[\s,;])viewport-fit\s*=\s*cover($|[\s,;/])/i.test(content),
  );
}
