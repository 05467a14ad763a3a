import cheer from '../../../../assets/art/frog/cheer.svg';
import soaked from '../../../../assets/art/river/soaked.svg';
import { artFrom, ground } from '../../../kit/stage/art';
import { halo } from '../../../kit/stage/halo';
import { nameForm } from '../../shared/views/name-form';
import { results } from '../../shared/views/results';
import type { ArcadeScene, ArcadeStage } from './types';

function drawBackground(stage: ArcadeStage): void {
  const { view } = stage;
  const centre = { x: view.width / 2, y: view.height * 0.22 };
  stage.backdrop(view, ground(view, 'background') + halo(centre, view.width * 0.5));
}

export const nameScene: ArcadeScene = (stage, { name: offered, run }) => {
  drawBackground(stage);
  const question = `${run.score} makes the top five!`;
  const show = nameForm(stage, { art: artFrom(cheer), question, offered, purpose: 'sign' });
  return { draw: ({ name }) => show(name) };
};

export const gameOverScene: ArcadeScene = (stage, { run, daily, scoreId, toBeat }) => {
  const record = run.score > toBeat;
  drawBackground(stage);
  const show = results(stage, {
    art: artFrom(record ? cheer : soaked),
    score: run.score,
    caption: `points, level ${run.world.level}${daily ? `, challenge of ${daily}` : ''}`,
    scoreId,
    record,
  });
  return { draw: ({ saved }) => show(saved.scores) };
};
