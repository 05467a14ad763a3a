import { readText } from '../files';
import type { Font } from './font-address';
import type { Libraries } from './libraries';

/** The style sheet that Google Fonts would send. */
export async function fontStyles(fonts: Font[], libraries: Libraries): Promise<string> {
  const sheets = await Promise.all(fonts.map((font) => stylesOf(font, libraries)));
  return sheets.join('\n');
}

async function stylesOf(font: Font, libraries: Libraries): Promise<string> {
  const { name, version, folder } = await libraries.get(font);
  const faces = await Promise.all(font.faces.map((face) => readText(folder, `${face}.css`)));
  const css = faces.join('') || (await readText(folder, 'index.css'));
  const home = `https://fonts.gstatic.com/npm/${name}@${version}/`;
  return css.replaceAll('url(./', `url(${home}`) + iconClass(css);
}

/** Google adds a class for each icon font, which Fontsource leaves to the page. */
function iconClass(css: string): string {
  const family = /font-family: '(Material (?:Icons|Symbols)[\w ]*)'/.exec(css)?.[1];
  if (!family) return '';
  return `.${family.toLowerCase().replaceAll(' ', '-')} { font: 24px/1 '${family}';
    display: inline-block; letter-spacing: normal; text-transform: none; white-space: nowrap }`;
}
