import { areaOf } from '../../common/rects';
import { isControl, type SeenElement, type Sight } from '../../common/sight';
import { quote } from '../../common/text/wording';
import { artOf, isShape, isShown, nameOf, sheetOf } from './elements';

/** The least size of a headline's letters and of a landmark's picture. */
const LANDMARK = { fontSize: 14, areaPt: 9000 };
/** The least size of a title, which makes a screen another screen by itself. */
const TITLE = { fontSize: 21, width: 150, height: 60 };
/** A smaller picture may be a car or a log, which comes and goes on one screen. */
const SCENERY_PT = 16_000;
const LEAST_SIMILARITY = 0.55;

type Screen = Pick<Sight, 'scene' | 'elements'>;

/** Something by which a person knows a screen. */
export interface Landmark {
  kind: 'scene' | 'headline' | 'picture';
  /** The same for as long as it shows, whatever the numbers in it. */
  key: string;
  /** In quotes, for a sentence. */
  name: string;
  /** The greater, the more it is the screen. A scene outweighs all that is in it. */
  weight: number;
  element?: SeenElement;
}

/** What makes a screen that screen, whatever the phone, the score and the traffic. */
export interface Signature {
  /** The scene and the titles, which must all be the same. */
  titles: string;
  /** The controls, words and scenery, of which most must be the same. */
  parts: string[];
}

const withoutNumbers = (text = ''): string =>
  text
    .replace(/[\d\s:.,%/×x-]*\d[\d\s:.,%/-]*/g, ' ')
    .trim()
    .toLowerCase();
const isCaption = ({ role, parent, label }: SeenElement): boolean =>
  role === 'text' && !parent && /\p{L}{2}/u.test(withoutNumbers(label));
const isScenery = (each: SeenElement): boolean =>
  each.role === 'sprite' && areaOf(each) >= SCENERY_PT;

/** The scene, the headlines and the large pictures. */
export function landmarksOf({ scene, elements }: Screen): Landmark[] {
  const landmarks = elements.filter(isShown).flatMap((each) => landmarkOf(each) ?? []);
  if (!scene) return landmarks;
  return [
    { kind: 'scene', key: `scene ${scene}`, name: quote(scene), weight: Infinity },
    ...landmarks,
  ];
}

function landmarkOf(element: SeenElement): Landmark | undefined {
  const { label, fontSize = LANDMARK.fontSize } = element;
  const about = { name: quote(nameOf(element)), element };
  if (label !== undefined) {
    // The dots of "Loading..." come and go.
    const words = withoutNumbers(label)
      .replace(/[\s.]+/g, ' ')
      .trim();
    if (fontSize < LANDMARK.fontSize || !/\p{L}{2}|\p{Extended_Pictographic}/u.test(words))
      return undefined;
    // Words say more than a picture of their size.
    const weight = 8 * fontSize * Math.min(element.width, 12 * fontSize);
    return { ...about, kind: 'headline', key: `words ${words}`, weight };
  }
  const [art, weight] = [artOf(element), areaOf(element)];
  if (weight < LANDMARK.areaPt || isControl(element) || art === '' || isShape(element))
    return undefined;
  const key = `picture ${art} ${Math.round(Math.log(weight) / 2)}`;
  return { ...about, kind: 'picture', key, weight };
}

function titleOf({ kind, key, element }: Landmark): string[] {
  if (!element) return [key];
  const { role, width, height, fontSize = 0, label = '' } = element;
  if (kind === 'picture')
    return role === 'sprite' && width > TITLE.width && height > TITLE.height
      ? [sheetOf(element)]
      : [];
  // A counter is no title, however large.
  return isCaption(element) && fontSize >= TITLE.fontSize && !/\d/.test(label) ? [key] : [];
}

function partOf(element: SeenElement): string[] {
  const words = withoutNumbers(element.label);
  if (isControl(element)) return [`control ${words || (isShape(element) ? '' : sheetOf(element))}`];
  if (isCaption(element)) return [`text ${words}`];
  return element.role === 'area' || isScenery(element) ? [`picture ${sheetOf(element)}`] : [];
}

export function signatureOf(screen: Screen): Signature {
  return {
    titles: [...new Set(landmarksOf(screen).flatMap(titleOf))].sort().join('\n'),
    parts: [...new Set(screen.elements.filter(isShown).flatMap(partOf))],
  };
}

/** From 0, for another screen, to 1. */
export function similarity(a: Signature, b: Signature): number {
  const all = new Set([...a.parts, ...b.parts]).size;
  const share = all === 0 ? 1 : a.parts.filter((part) => b.parts.includes(part)).length / all;
  return a.titles === b.titles && share >= LEAST_SIMILARITY ? share : 0;
}

export function isSameScreen(a: Screen, b: Screen): boolean {
  return similarity(signatureOf(a), signatureOf(b)) > 0;
}

/** Which of some known screens this is, if any. */
export function recognise<Known extends { signature: Signature }>(
  known: readonly Known[],
  screen: Screen,
): Known | undefined {
  const signature = signatureOf(screen);
  const score = (each: Known): number => similarity(each.signature, signature);
  return known.filter((each) => score(each) > 0).sort((a, b) => score(b) - score(a))[0];
}

/** What a person would call it: its scene, its largest words however small, or its largest picture. */
export function nameOfScreen(screen: Screen): string {
  const [words] = screen.elements
    .filter((each) => isShown(each) && each.role === 'text' && !each.parent)
    .filter(({ label = '' }) => /\p{L}/u.test(label))
    .sort((a, b) => (b.fontSize ?? 0) - (a.fontSize ?? 0));
  const [picture] = landmarksOf(screen)
    .flatMap(({ kind, element }) => (kind === 'picture' && element ? element : []))
    .filter(isScenery)
    .sort((a, b) => areaOf(b) - areaOf(a));
  const named = words ?? picture;
  return (screen.scene || (named ? nameOf(named) : 'screen')).slice(0, 40);
}
