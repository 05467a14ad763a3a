import type { Art } from '../stage/art';
import { centreOf, type Rect, type View } from '../stage/geometry';
import type { Sprite } from '../stage/sprite';
import type { Stage } from '../stage/stage';

/** The launch raises the logo to its place on the menu, so that the menu can enter around it. */
export interface Logo {
  art: Art;
  placeIn(view: View): Rect;
}

export function showLogo<Intention>(stage: Stage<Intention>, logo: Logo): Sprite {
  const place = logo.placeIn(stage.view);
  return stage.sprite({ id: 'logo', art: logo.art, width: place.width, at: centreOf(place) });
}
