import { inset, MIN_TARGET, type Rect, type View } from '../../kit/stage/geometry';

/** What menus and forms are measured by. */
export interface Page {
  /** The safe area, less the side margins. */
  content: Rect;
  /** The width, or less on a screen too short for it. Sizes are shares of this. */
  unit: number;
  buttonHeight: number;
  gap: number;
}

export function pageOf({ safe }: View): Page {
  const unit = Math.min(safe.width, safe.height * 0.62);
  return {
    content: inset(safe, safe.width * 0.06, 0),
    unit,
    buttonHeight: Math.max(MIN_TARGET, Math.round(unit * 0.16)),
    gap: unit * 0.035,
  };
}
