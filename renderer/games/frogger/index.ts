import logo from '../../../assets/art/logo.svg';
import { froggerSounds } from '../../../assets/sounds/frogger';
import type { Game } from '../../kit/game';
import { artFrom } from '../../kit/stage/art';
import {
  frogger,
  type FroggerEvent,
  type FroggerIntention,
  type FroggerState,
} from './rules/frogger';
import { endingScene } from './scenes/ending';
import { gameScene } from './scenes/game';
import { menuScene } from './scenes/menu';

export const game: Game<FroggerState, FroggerIntention, FroggerEvent> = {
  rules: frogger,
  scenes: { menu: menuScene, game: gameScene, win: endingScene('win'), lose: endingScene('lose') },
  logo: artFrom(logo),
  sounds: froggerSounds,
  soundsFor: (event) => [event.type],
  wantsMusic: (state) => state.musicOn,
};
