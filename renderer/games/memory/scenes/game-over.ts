import lost from '../../../../assets/art/space/lost.svg';
import { artFrom } from '../../../kit/stage/art';
import { results } from '../../shared/views/results';
import { scoreOf } from '../rules/run';
import { LOGO } from './menu';
import { drawSky } from './sky';
import type { MemoryScene } from './types';

export const gameOverScene: MemoryScene = (stage, { run, scoreId, toBeat }) => {
  const score = scoreOf(run);
  const record = score > toBeat;
  drawSky(stage, { planets: false });
  const show = results(stage, {
    art: record ? LOGO.art : artFrom(lost),
    score,
    caption: `${score === 1 ? 'round' : 'rounds'} completed`,
    scoreId,
    record,
  });
  return { draw: ({ saved }) => show(saved.scores) };
};
