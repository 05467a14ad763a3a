import music from '../../../../assets/art/icons/music.svg';
import play from '../../../../assets/art/icons/play.svg';
import stop from '../../../../assets/art/icons/stop.svg';
import logo from '../../../../assets/art/logo.svg';
import { showLogo, type Logo } from '../../../kit/launch/logo';
import { fadeIn } from '../../../kit/motion/pose';
import { artFrom, ground, placed } from '../../../kit/stage/art';
import { centreOf, type Rect } from '../../../kit/stage/geometry';
import { halo } from '../../../kit/stage/halo';
import { vehicleLength, type Paint, type Vehicle } from '../../shared/rules/vehicles';
import { laneArt, sidewalkArt } from '../../shared/views/street-art';
import { vehicleArt } from '../../shared/views/vehicle-art';
import { layOutMenu } from '../layout';
import { COURSE } from '../tuning';
import type { FroggerScene } from './types';

export const LOGO: Logo = {
  art: artFrom(logo),
  placeIn: (view) => layOutMenu(view, COURSE.rowHeight).logo,
};

/** By lane. They stand still, so that a menu left open costs nothing. */
const CARS_ON_SHOW: [Vehicle, Paint, x: number][][] = [
  [
    ['taxi', 'paint3', 0.42],
    ['beetle', 'paint1', 0.7],
  ],
  [
    ['van', 'paint4', 0.3],
    ['sports', 'paint5', 0.68],
  ],
];

function laneWithCars(rect: Rect, lane: number): string {
  const direction = lane % 2 ? -1 : 1;
  const cars = (CARS_ON_SHOW[lane] ?? []).map(([vehicle, paint, x]) =>
    placed(
      vehicleArt(vehicle, paint),
      { x: rect.width * x, y: centreOf(rect).y },
      vehicleLength(COURSE, vehicle) * rect.width,
      direction === -1,
    ),
  );
  return laneArt(rect, { top: lane === 0, bottom: false }, direction, lane + 1) + cars.join('');
}

export const menuScene: FroggerScene = (stage) => {
  const { view } = stage;
  const layout = layOutMenu(view, COURSE.rowHeight);
  const centre = centreOf(layout.logo);
  stage.backdrop(view, ground(view, 'background'));
  const scenery = [
    stage.backdrop(view, halo(centre, layout.logo.width)),
    stage.backdrop(layout.sidewalk, sidewalkArt(layout.sidewalk, { top: false, bottom: true }, 1)),
    ...layout.lanes.map((rect, lane) => stage.backdrop(rect, laneWithCars(rect, lane))),
  ];
  for (const piece of scenery) stage.enter(piece, fadeIn());

  showLogo(stage, LOGO);
  const title = stage.text({
    id: 'title',
    rect: layout.title,
    text: 'Frogger',
    size: layout.title.height * 0.76,
    style: 'title',
  });
  const start = stage.button({
    id: 'play',
    rect: layout.play,
    label: 'Play',
    icon: play,
    tone: 'primary',
    preferred: true,
    intention: { type: 'play' },
  });
  const fontSize = layout.playMusic.width * 0.118;
  const playMusic = stage.button({
    id: 'play-music',
    rect: layout.playMusic,
    label: 'Play Music',
    icon: music,
    fontSize,
    intention: { type: 'music', on: true },
  });
  const stopMusic = stage.button({
    id: 'stop-music',
    rect: layout.stopMusic,
    label: 'Stop Music',
    icon: stop,
    fontSize,
    intention: { type: 'music', on: false },
  });
  stage.enterInTurn(title, start, playMusic, stopMusic);

  return {
    draw: ({ musicOn }) => {
      playMusic.setChosen(musicOn);
    },
  };
};
