import { areaOf, intersection } from '../../../common/rects';
import type { Trait } from '../../../common/sight';
import { boxOf, FIELD_SHARE, isRoot, lineage, styleFor, view } from './geometry';
import { oncePerLook } from './memo';

const layoutOf = oncePerLook((element: Element) => {
  const { overflow, position, transform, translate } = styleFor(element);
  const isFixed = position === 'fixed';
  return { overflow, isFixed, isMoved: isFixed || transform !== 'none' || translate !== 'none' };
});

/** A pad far down the page that sinks or grows as it lights has not been moved out of sight. */
function isNudgedBelowFold(element: Element): boolean {
  const { position, transform, translate } = styleFor(element);
  const { e: across, f: down } = new DOMMatrix(transform);
  const { x, width, height } = boxOf(element);
  const isNudged = Math.abs(across) <= width / 2 + 1 && Math.abs(down) <= height / 2 + 1;
  return (
    isNudged && position !== 'fixed' && translate === 'none' && x + width > 0 && x < view().width
  );
}

/** How it can be brought into view. One that is moved or folded away on purpose is parked. */
export function placeOf(element: Element, pageScrolls: boolean): Trait[] | 'parked' {
  const box = boxOf(element);
  const isOff = !intersection(box, view());
  for (const outer of lineage(element)) {
    if (isRoot(outer)) break;
    const { overflow, isFixed, isMoved } = layoutOf(outer);
    const frame = boxOf(outer);
    if (outer !== element && /auto|scroll/.test(overflow)) {
      const overflows =
        outer.scrollHeight > outer.clientHeight || outer.scrollWidth > outer.clientWidth;
      if (overflows && intersection(frame, view())) return ['scrolls'];
    }
    const isClipped = outer !== element && overflow !== 'visible' && !intersection(box, frame);
    if (isClipped && areaOf(frame) < FIELD_SHARE * areaOf(view())) return 'parked';
    const isAway = isOff && isMoved && !intersection(frame, view());
    if (isAway && !(pageScrolls && isNudgedBelowFold(outer))) return 'parked';
    if (isFixed) return [];
  }
  if (isOff && (box.right <= 0 || box.bottom + scrollY <= 0)) return 'parked';
  return pageScrolls ? ['in-flow'] : [];
}
