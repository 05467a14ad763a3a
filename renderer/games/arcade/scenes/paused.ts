import close from '../../../../assets/art/icons/close.svg';
import play from '../../../../assets/art/icons/play.svg';
import { onKeys } from '../../../kit/input/keys';
import { filled } from '../../../kit/stage/art';
import { inset } from '../../../kit/stage/geometry';
import { DEPTHS } from '../../shared/views/depths';
import { soundSwitches } from '../../shared/views/sound-switches';
import { layOutGame, layOutPause } from '../layout';
import { boardView } from './board';
import { Hero } from './hero';
import type { ArcadeScene } from './types';

export const pausedScene: ArcadeScene = (stage, { run }) => {
  const { view } = stage;
  const course = layOutGame(view);
  boardView(stage, course)(run.world);
  new Hero(stage, course).draw(run);

  const layout = layOutPause(view);
  const { card, title } = layout;
  const veil =
    filled(inset(view, -4), 'ink', 0.55) + filled(card, 'background', 1, card.width * 0.08);
  stage.backdrop(view, veil, 'veil', DEPTHS.effect);
  const resume = { type: 'resume' } as const;
  stage.enterInTurn(
    stage.text({
      id: 'title',
      rect: title,
      text: 'Paused',
      size: title.height * 0.55,
      style: 'title',
    }),
    stage.button({
      id: 'resume',
      rect: layout.resume,
      label: 'Resume',
      icon: play,
      tone: 'primary',
      preferred: true,
      intention: resume,
    }),
  );
  const showSwitches = soundSwitches(stage, layout);
  stage.enterInTurn(
    stage.button({
      id: 'quit',
      rect: layout.quit,
      label: 'End Game',
      icon: close,
      intention: { type: 'quit' },
    }),
  );
  onKeys(stage, { KeyP: resume, Escape: resume });
  stage.announce('Paused.');
  return { draw: ({ saved }) => showSwitches(saved) };
};
