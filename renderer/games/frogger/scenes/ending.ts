import cheer from '../../../../assets/art/frog/cheer.svg';
import dazed from '../../../../assets/art/frog/dazed.svg';
import { popIn, riseIn } from '../../../kit/motion/pose';
import { artFrom, ground } from '../../../kit/stage/art';
import { confetti } from '../../../kit/stage/effects';
import { centreOf } from '../../../kit/stage/geometry';
import { halo } from '../../../kit/stage/halo';
import { layOutEnding } from '../layout';
import type { FroggerScene } from './types';

const ENDINGS = {
  win: { svg: cheer, title: 'You Win!', caption: 'Safely across the street' },
  lose: { svg: dazed, title: 'You Lose', caption: 'Look both ways next time' },
} as const;

export function endingScene(ending: keyof typeof ENDINGS): FroggerScene {
  return (stage) => {
    const { view } = stage;
    const { svg, title, caption } = ENDINGS[ending];
    const layout = layOutEnding(view);
    const at = centreOf(layout.picture);
    const { width } = layout.picture;
    stage.backdrop(view, ground(view, 'background') + halo(at, width));
    stage.enter(stage.sprite({ id: 'picture', art: artFrom(svg), width, at, depth: 2 }), popIn());
    const size = layout.title.height * 0.76;
    stage.enter(
      stage.text({ id: 'title', rect: layout.title, text: title, size, style: 'title' }),
      popIn(80),
    );
    stage.enter(
      stage.text({
        id: 'caption',
        rect: layout.caption,
        text: caption,
        size: size * 0.36,
        colour: 'mutedText',
      }),
      riseIn(layout.caption.height, 140),
    );
    if (ending === 'win') confetti(stage, { at, depth: 1 }, 'opening');
    stage.announce(`${title} ${caption}.`);
    return {};
  };
}
