import { nameForm } from '../../shared/views/name-form';
import { ASTRONAUTS } from './astronauts';
import { drawSky } from './sky';
import type { MemoryScene } from './types';

export const nameScene: MemoryScene = (stage, { name: offered }) => {
  drawSky(stage, { planets: true });
  const show = nameForm(stage, {
    art: ASTRONAUTS[4].calm,
    question: 'Who’s flying?',
    offered,
    purpose: 'play',
  });
  return { draw: ({ name }) => show(name) };
};
