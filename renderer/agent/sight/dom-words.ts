import type { Rect } from '../../../common/inspection';
import { boundsOf, right, union } from '../../../common/rects';
import { boxOf, styleFor } from './geometry';
import { ONLY_EMOJI } from './thing';

const SHOWS_ITS_VALUE =
  'textarea, input:not([type=password], [type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=image])';
/** Two pieces of text that are this many font sizes apart are two words. */
const SPACE_EM = 0.15;

export interface Words extends Rect {
  label: string;
  /** The elements whose own text is in it, the one with the most text first. */
  sources: Element[];
}

interface Piece {
  text: string;
  source: Element;
  /** White space has none. */
  box?: Rect;
}

export function textsIn(element: Element | null): Text[] {
  const texts: Text[] = [];
  for (let node = element?.firstChild; node; node = node.nextSibling)
    if (node instanceof Text && node.data.trim() !== '') texts.push(node);
  return texts;
}

/** A field that nobody can type in is only there to show its value. */
export function isDisplay(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  const isField = element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
  return (
    isField &&
    (element.readOnly || element.matches(':disabled')) &&
    element.matches(SHOWS_ITS_VALUE)
  );
}

/**
 * An element's text in reading order, with that of its inline children, as in "Score: <b>3</b>".
 * @param mayJoin Whether a child may be read as part of the phrase.
 */
export function wordsOf(element: Element, mayJoin: (child: Element) => boolean): Words | undefined {
  if (isDisplay(element)) {
    const label = element.value.trim();
    return label ? { ...boundsOf(boxOf(element)), label, sources: [element] } : undefined;
  }
  const pieces = piecesIn(element, mayJoin);
  const shown = pieces.filter(({ box }) => box);
  const byLength = shown.toSorted((a, b) => b.text.length - a.text.length);
  const sources = [...new Set(byLength.map(({ source }) => source))];
  // A child that has all the text is listed itself, under its own name.
  if (sources.length < 2 && sources[0] !== element) return undefined;
  const label = pieces
    .map(({ text, box, source }, index) => {
      const before = pieces[index - 1]?.box;
      const isApart =
        box && before && box.x - right(before) > SPACE_EM * parseFloat(styleFor(source).fontSize);
      return isApart ? ` ${text}` : text;
    })
    .join('');
  return { ...union(shown.flatMap(({ box }) => box ?? [])), label, sources };
}

let range: Range | undefined;

function piecesIn(source: Element, mayJoin: (child: Element) => boolean): Piece[] {
  const pieces: Piece[] = [];
  for (let node = (source.shadowRoot ?? source).firstChild; node; node = node.nextSibling) {
    if (node instanceof Text) pieces.push(pieceOf(node, source));
    else if (node instanceof Element) {
      const inner = isInline(node, source) && mayJoin(node) ? piecesIn(node, mayJoin) : [];
      pieces.push(...(inner.length > 0 ? inner : [{ text: ' ', source }]));
    }
  }
  // A shadow DOM shows its host's own text in a slot.
  if (source.shadowRoot) pieces.push(...textsIn(source).map((text) => pieceOf(text, source)));
  return pieces;
}

function pieceOf(node: Text, source: Element): Piece {
  if (node.data.trim() === '') return { text: ' ', source };
  (range ??= new Range()).selectNodeContents(node);
  const box = range.getBoundingClientRect();
  return box.width > 0 ? { text: node.data, source, box } : { text: ' ', source };
}

function isInline(child: Element, parent: Element): boolean {
  if (!child.hasChildNodes() || child instanceof SVGSVGElement) return false;
  const style = styleFor(child);
  const { display } = style;
  // A row of inline blocks is a row of cards or tiles, unless it stands among words.
  if (display !== 'inline' && !(display === 'inline-block' && textsIn(parent).length > 0))
    return false;
  return (
    style.visibility === 'visible' &&
    style.opacity !== '0' &&
    !ONLY_EMOJI.test(child.textContent.trim())
  );
}
