import { svgUrl } from '../stage/art';
import { element } from './element';

/** The drawing is only a mask, so it takes the colour of the text around it. */
export function icon(svg: string): HTMLElement {
  const node = element('span', 'icon');
  node.style.maskImage = `url("${svgUrl(svg)}")`;
  return node;
}
