import { froggerSounds } from '../../../assets/sounds/frogger';
import type { Game } from '../../kit/game';
import {
  frogger,
  type FroggerEvent,
  type FroggerIntention,
  type FroggerState,
} from './rules/frogger';
import { endingScene } from './scenes/ending';
import { gameScene } from './scenes/game';
import { LOGO, menuScene } from './scenes/menu';

export const game: Game<FroggerState, FroggerIntention, FroggerEvent> = {
  rules: frogger,
  scenes: { menu: menuScene, game: gameScene, win: endingScene('win'), lose: endingScene('lose') },
  logo: LOGO,
  sounds: froggerSounds,
  soundsFor: (event) => [event.type],
  wantsMusic: (state) => state.musicOn,
};
