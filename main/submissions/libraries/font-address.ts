import type { Spec } from './spec';

export interface Font extends Spec {
  /** As Fontsource names its styles, such as `400` and `700-italic`. */
  faces: string[];
}

const WEIGHTS = [100, 200, 300, 400, 500, 600, 700, 800, 900];

/** The families in an address of Google Fonts, in either of its two forms. */
export function readFonts({ pathname, searchParams }: URL): Font[] {
  if (!/^\/(css2?|icon)$/.test(pathname)) return [];
  return searchParams
    .getAll('family')
    .flatMap((families) => families.split('|'))
    .filter((family) => family !== '')
    .map((text) => {
      const [family = '', styles = ''] = text.split(':');
      const faces = styles.includes('@') ? facesByAxis(styles) : styles.split(',').map(faceByName);
      const slug = family.trim().toLowerCase().replace(/\s+/g, '-');
      return { name: `@fontsource/${slug}`, wanted: 'latest', faces: [...new Set(faces)] };
    });
}

/** Such as `ital,wght@0,400;1,300..700`. */
function facesByAxis(styles: string): string[] {
  const [names = '', tuples = ''] = styles.split('@');
  const axes = names.split(',');
  return tuples.split(';').flatMap((tuple) => {
    const values = tuple.split(',');
    const [low = 400, high = low] = (values[axes.indexOf('wght')] ?? '400').split('..').map(Number);
    const slant = values[axes.indexOf('ital')] === '1' ? '-italic' : '';
    return WEIGHTS.filter((weight) => weight > low - 100 && weight < high + 100).map(
      (weight) => `${weight}${slant}`,
    );
  });
}

/** Such as `700i`, `bold` or `italic`. */
function faceByName(style: string): string {
  const weight = /^[1-9]00/.exec(style)?.[0] ?? (style.startsWith('b') ? '700' : '400');
  return /i(talic)?$/.test(style) ? `${weight}-italic` : weight;
}
