import calendar from '../../../../assets/art/icons/calendar.svg';
import play from '../../../../assets/art/icons/play.svg';
import logo from '../../../../assets/art/river/logo.svg';
import lily from '../../../../assets/art/scenery/lily-flower.svg';
import { showLogo, type Logo } from '../../../kit/launch/logo';
import { fadeIn } from '../../../kit/motion/pose';
import { artFrom, ground, placed } from '../../../kit/stage/art';
import { centreOf, type Rect } from '../../../kit/stage/geometry';
import { halo } from '../../../kit/stage/halo';
import { highScore } from '../../shared/rules/player';
import { soundSwitches } from '../../shared/views/sound-switches';
import { layOutMenu } from '../layout';
import { CELL } from '../tuning';
import { logArt } from './river-view';
import type { ArcadeScene } from './types';
import { waterArt } from './water-art';

export const LOGO: Logo = { art: artFrom(logo), placeIn: (view) => layOutMenu(view).logo };

function riverGlimpse(rect: Rect): string {
  const cell = rect.width * CELL;
  if (rect.height < cell * 1.2) return waterArt(rect, cell);
  const y = rect.y + rect.height * 0.45;
  return [
    waterArt(rect, cell),
    placed(logArt(3), { x: rect.width * 0.3, y }, cell * 3),
    placed(artFrom(lily), { x: rect.width * 0.62, y }, cell),
    placed(logArt(2), { x: rect.width * 0.84, y }, cell * 2),
  ].join('');
}

export const menuScene: ArcadeScene = (stage) => {
  const { view } = stage;
  const layout = layOutMenu(view);
  const { title } = layout;
  stage.backdrop(view, ground(view, 'background'));
  stage.enter(stage.backdrop(view, halo(centreOf(layout.logo), layout.logo.width)), fadeIn());
  stage.enter(stage.backdrop(layout.river, riverGlimpse(layout.river)), fadeIn());
  showLogo(stage, LOGO);
  const best = stage.text({
    id: 'high-score',
    rect: layout.best,
    text: '',
    size: title.height * 0.32,
    colour: 'mutedText',
  });
  stage.enterInTurn(
    stage.text({
      id: 'title',
      rect: title,
      text: 'Frogger Arcade',
      size: title.height * 0.74,
      style: 'title',
    }),
    best,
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
      id: 'daily',
      rect: layout.daily,
      label: 'Daily Challenge',
      icon: calendar,
      intention: { type: 'daily' },
    }),
  );
  const showSwitches = soundSwitches(stage, layout);
  return {
    draw({ saved }) {
      const score = highScore(saved);
      best.setText(score > 0 ? `High score ${score}` : 'Bring five frogs home');
      showSwitches(saved);
    },
  };
};
