import back from '../../../../assets/art/icons/back.svg';
import moon from '../../../../assets/art/icons/moon.svg';
import sun from '../../../../assets/art/icons/sun.svg';
import { onKeys } from '../../../kit/input/keys';
import { popIn } from '../../../kit/motion/pose';
import { soundSwitches } from '../../shared/views/sound-switches';
import { layOutOptions } from '../layout';
import { drawSky } from './sky';
import type { MemoryScene } from './types';

const LOOKS = [
  { id: 'light', label: 'Light', icon: sun },
  { id: 'dark', label: 'Dark', icon: moon },
] as const;
const HEADINGS = [
  { id: 'look', text: 'Theme' },
  { id: 'sound', text: 'Sound' },
] as const;

export const optionsScene: MemoryScene = (stage) => {
  const layout = layOutOptions(stage.view);
  drawSky(stage, { planets: true });
  const size = layout.title.height * 0.74;
  stage.enter(
    stage.text({ id: 'title', rect: layout.title, text: 'Options', size, style: 'title' }),
    popIn(),
  );
  for (const heading of HEADINGS) {
    stage.text({
      ...heading,
      rect: layout[heading.id],
      size: size * 0.42,
      align: 'start',
      colour: 'mutedText',
    });
  }
  const looks = LOOKS.map((look) =>
    stage.button({
      ...look,
      rect: layout[look.id],
      fontSize: size * 0.54,
      intention: { type: 'theme', id: look.id },
    }),
  );
  const showSwitches = soundSwitches(stage, layout);
  const leave = { type: 'back' } as const;
  stage.enterInTurn(
    ...looks,
    stage.button({
      id: 'back',
      rect: layout.back,
      label: 'Back',
      icon: back,
      tone: 'primary',
      preferred: true,
      intention: leave,
    }),
  );
  onKeys(stage, { Escape: leave });

  return {
    draw({ theme, saved }) {
      looks.forEach((button, index) => button.setChosen(LOOKS[index]?.id === theme));
      showSwitches(saved);
    },
  };
};
