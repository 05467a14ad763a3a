import play from '../../../../assets/art/icons/play.svg';
import sliders from '../../../../assets/art/icons/sliders.svg';
import logo from '../../../../assets/art/space/logo.svg';
import { showLogo, type Logo } from '../../../kit/launch/logo';
import { artFrom } from '../../../kit/stage/art';
import { layOutMenu } from '../layout';
import { drawSky } from './sky';
import type { MemoryScene } from './types';

export const LOGO: Logo = { art: artFrom(logo), placeIn: (view) => layOutMenu(view).logo };

export const menuScene: MemoryScene = (stage) => {
  const layout = layOutMenu(stage.view);
  const { kicker, title } = layout;
  drawSky(stage, { planets: true });
  showLogo(stage, LOGO);
  stage.enterInTurn(
    stage.text({
      id: 'kicker',
      rect: kicker,
      text: 'Random Icon',
      size: kicker.height * 0.78,
      style: 'strong',
      colour: 'mutedText',
    }),
    stage.text({
      id: 'title',
      rect: title,
      text: 'Memorization',
      size: title.height * 0.78,
      style: 'title',
    }),
    stage.button({
      id: 'play',
      rect: layout.play,
      label: 'Play',
      icon: play,
      tone: 'primary',
      preferred: true,
      intention: { type: 'play' },
    }),
    stage.button({
      id: 'options',
      rect: layout.options,
      label: 'Options',
      icon: sliders,
      intention: { type: 'options' },
    }),
  );
  return {};
};
