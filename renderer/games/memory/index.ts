import { memorySounds } from '../../../assets/sounds/memory';
import type { Game } from '../../kit/game';
import { memory, type MemoryEvent, type MemoryIntention, type MemoryState } from './rules/memory';
import { gameScene } from './scenes/game';
import { gameOverScene } from './scenes/game-over';
import { LOGO, menuScene } from './scenes/menu';
import { nameScene } from './scenes/name';
import { optionsScene } from './scenes/options';

export const game: Game<MemoryState, MemoryIntention, MemoryEvent> = {
  rules: memory,
  scenes: {
    menu: menuScene,
    options: optionsScene,
    name: nameScene,
    game: gameScene,
    'game-over': gameOverScene,
  },
  logo: LOGO,
  sounds: memorySounds,
  soundsFor(event) {
    if (event.type === 'save') return [];
    if (event.type === 'lit') return [`note-${event.icon}`];
    return event.type === 'correct' ? [`note-${event.icon}`, 'correct'] : [event.type];
  },
  saveFor: (event) => (event.type === 'save' ? event.save : undefined),
  wantsMusic: () => true,
};
