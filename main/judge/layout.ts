import type { Framing } from '../../common/devices/framing';
import type { Rect } from '../../common/inspection';
import { areaOf, intersection, overhang, SLACK_PT, uncovered } from '../../common/rects';
import { has, isControl, MIN_TARGET_PT, type SeenElement } from '../../common/sight';
import { blame, sizeOf, tenths } from './blame';
import { GRAZE_SHARE, overlapsAmong } from './fit';
import { misplaced } from './placement';
import type { Observation } from './rules';

/** From Apple's Human Interface Guidelines. */
const MIN_TEXT_PT = 11;
/** Art is snapped to whole pixels, and a pixel of a shrunken window is larger than a point. */
const SNAP_PT = 1;
/** Less stretch than this cannot be seen. */
const MAX_STRETCH = 0.02;
/** This many alike are a keyboard or a board, whose keys cannot all be a finger wide. */
const GRID_SIZE = 9;
/** A finger still finds a button that has lost less than this share of itself to another. */
const HINDERING_SHARE = 0.3;

const isDescribed = (element: SeenElement): boolean => has(element, 'described');

export function observeLayout(elements: SeenElement[], framing: Framing): Observation[] {
  const readable = elements.filter((each) => isControl(each) || each.role === 'text');
  const inView = readable.filter(
    (each) => isDescribed(each) || (intersection(each, framing.view) && !has(each, 'undrawn')),
  );
  const controls = readable.filter((each) => isControl(each) && !has(each, 'undrawn'));
  const lettered = [...new Set([...inView, ...elements.filter(isDescribed)])];
  return [
    ...readable.map((element) => misplaced(element, framing)),
    ...overlaps(inView, elements),
    ...elements.map(overflowingLabel),
    ...controls.map((control) => smallTarget(control, controls)),
    ...lettered.filter((each) => !repeatsItsButton(each, lettered)).map(smallText),
    ...elements.map(stretchedArt),
    unfilledScreen(elements.filter(isDescribed), framing.view),
  ].filter((observation) => observation !== undefined);
}

function overlaps(readable: SeenElement[], all: SeenElement[]): Observation[] {
  // The agent cannot tell a caption or a shadow from words that collide.
  const compared = readable.filter(
    (each) => isDescribed(each) || (isControl(each) && !has(each, 'moving')),
  );
  return overlapsAmong(compared, all).flatMap(({ a, b, shared, share, doubt }) => {
    const complaint = `overlaps "${b.id}" by ${sizeOf(shared)}`;
    if (isDescribed(a) && isDescribed(b))
      return blame(a, 'overlap', complaint, { outline: shared });
    if (share < GRAZE_SHARE) return [];
    return blame(a, 'overlap', complaint, {
      outline: shared,
      doubt: has(b, 'guessed') ? 'guessed' : (doubt ?? (share < HINDERING_SHARE && 'slight')),
    });
  });
}

function overflowingLabel(element: SeenElement): Observation | undefined {
  const { labelBounds } = element;
  // An icon button's label has no extent, and so no place.
  if (!labelBounds?.width) return undefined;
  const out = overhang(labelBounds, element);
  if (!out) return undefined;
  const complaint = `has a label that reaches ${tenths(out.by)} pt past its ${out.edge} edge`;
  return blame(element, 'label-overflow', complaint, { outline: labelBounds });
}

function smallTarget(control: SeenElement, all: SeenElement[]): Observation | undefined {
  const least = MIN_TARGET_PT - (isDescribed(control) ? 0 : SLACK_PT);
  if (tenths(Math.min(control.width, control.height)) >= least || has(control, 'padded'))
    return undefined;
  const alike = all.filter(({ height }) => Math.abs(height - control.height) <= SLACK_PT);
  const doubt = !isDescribed(control) && alike.length >= GRID_SIZE && 'one of many';
  const complaint = `is ${sizeOf(control)}; a finger needs ${MIN_TARGET_PT} pt each way`;
  return blame(control, 'small-target', complaint, { doubt });
}

function repeatsItsButton({ parent, fontSize }: SeenElement, all: SeenElement[]): boolean {
  return all.some((each) => each.id === parent && isControl(each) && each.fontSize === fontSize);
}

function smallText(element: SeenElement): Observation | undefined {
  const { fontSize } = element;
  if (fontSize === undefined || tenths(fontSize) >= MIN_TEXT_PT) return undefined;
  const complaint = `has ${tenths(fontSize)} pt text; the least is ${MIN_TEXT_PT} pt`;
  return blame(element, 'small-text', complaint, { doubt: !isDescribed(element) && 'slight' });
}

function stretchedArt(element: SeenElement): Observation | undefined {
  const { width, height, naturalAspect } = element;
  if (!naturalAspect) return undefined;
  const least = (width - SNAP_PT) / (height + SNAP_PT) / (1 + MAX_STRETCH);
  const most = ((width + SNAP_PT) / Math.max(0, height - SNAP_PT)) * (1 + MAX_STRETCH);
  const uprightOrTurned = [naturalAspect, 1 / naturalAspect];
  if (uprightOrTurned.some((aspect) => aspect >= least && aspect <= most)) return undefined;
  const drawn = `${sizeOf(element)}, or ${(width / height).toFixed(2)} to 1`;
  return blame(
    element,
    'stretched-art',
    `is ${drawn}; its art is ${naturalAspect.toFixed(2)} to 1`,
  );
}

function unfilledScreen(elements: SeenElement[], view: Rect): Observation | undefined {
  const areas = elements.filter(({ role }) => role === 'area');
  if (areas.length === 0) return undefined;
  const [gap] = uncovered(view, areas)
    .filter(({ width, height }) => Math.min(width, height) > SNAP_PT)
    .sort((a, b) => areaOf(b) - areaOf(a));
  if (!gap) return undefined;
  const message = `The backdrop leaves ${sizeOf(gap)} bare at (${tenths(gap.x)}, ${tenths(gap.y)}).`;
  return { rule: 'screen-not-filled', message, bounds: gap };
}
