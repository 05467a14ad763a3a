import comet from '../../../../assets/art/space/comet.svg';
import ringed from '../../../../assets/art/space/planet-ringed.svg';
import planet from '../../../../assets/art/space/planet.svg';
import sparkle from '../../../../assets/art/space/sparkle.svg';
import { sequence } from '../../../kit/rules/random';
import { artFrom, disc, ground, placed } from '../../../kit/stage/art';
import type { Stage } from '../../../kit/stage/stage';

/** Places and widths are fractions of the screen. They keep to its edges, clear of the text. */
const BODIES = [
  { art: artFrom(ringed), x: 0.9, y: 0.13, width: 0.26 },
  { art: artFrom(comet), x: 0.11, y: 0.12, width: 0.17 },
  { art: artFrom(planet), x: 0.08, y: 0.96, width: 0.26 },
];
const SPARKLE = artFrom(sparkle);

/** The same stars behind every scene; `planets` only where there is room for them. */
export function drawSky<Intention>(
  stage: Stage<Intention>,
  { planets }: { planets: boolean },
): void {
  const { width, height } = stage.view;
  const random = sequence(7);
  const stars = Array.from({ length: 64 }, (_, index) => {
    const at = { x: random() * width, y: random() * height };
    const atEdge = Math.abs(at.x / width - 0.5) > 0.36;
    if (index % 3 === 0 && atEdge) return placed(SPARKLE, at, width * (0.025 + 0.025 * random()));
    return disc(at, width * (0.002 + 0.004 * random()), 'mutedText', 0.28);
  });
  const bodies = (planets ? BODIES : []).map((body) =>
    placed(body.art, { x: body.x * width, y: body.y * height }, body.width * width),
  );
  stage.backdrop(stage.view, [ground(stage.view, 'background'), ...stars, ...bodies].join(''));
}
