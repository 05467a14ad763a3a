import { arcadeSounds } from '../../../assets/sounds/arcade';
import type { Game } from '../../kit/game';
import { arcade, type ArcadeEvent, type ArcadeIntention, type ArcadeState } from './rules/arcade';
import { gameOverScene, nameScene } from './scenes/ending';
import { gameScene } from './scenes/game';
import { LOGO, menuScene } from './scenes/menu';
import { pausedScene } from './scenes/paused';

export const game: Game<ArcadeState, ArcadeIntention, ArcadeEvent> = {
  rules: arcade,
  scenes: {
    menu: menuScene,
    game: gameScene,
    paused: pausedScene,
    name: nameScene,
    'game-over': gameOverScene,
  },
  logo: LOGO,
  sounds: arcadeSounds,
  soundsFor: ({ type }) => (type === 'save' || type === 'land' ? [] : [type]),
  saveFor: (event) => (event.type === 'save' ? event.save : undefined),
  wantsMusic: ({ scene }) => scene !== 'paused',
};
