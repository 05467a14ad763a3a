import pauseIcon from '../../../../assets/art/icons/pause.svg';
import { onKeys } from '../../../kit/input/keys';
import { filled } from '../../../kit/stage/art';
import { column, inset, MIN_TARGET } from '../../../kit/stage/geometry';
import { counter } from '../../shared/views/counter';
import { directionPad } from '../../shared/views/direction-pad';
import { layOutGame } from '../layout';
import { secondsLeft, type Run } from '../rules/run';
import { TIMING } from '../tuning';
import { boardView } from './board';
import { flourishes } from './flourishes';
import { Hero } from './hero';
import type { ArcadeScene } from './types';

const COUNTERS: { id: string; caption: string; read(run: Run): number }[] = [
  { id: 'score', caption: 'Score', read: ({ score }) => score },
  { id: 'level', caption: 'Level', read: ({ world }) => world.level },
  { id: 'lives', caption: 'Lives', read: ({ lives }) => lives },
  { id: 'timer', caption: 'Time', read: secondsLeft },
];

export const gameScene: ArcadeScene = (stage) => {
  const layout = layOutGame(stage.view);
  const drawBoard = boardView(stage, layout);
  const hero = new Hero(stage, layout);
  const flourish = flourishes(stage, layout);
  const bar = layout.counters;
  stage.backdrop(bar, filled(bar, 'surface', 1, bar.height * 0.32));
  const counters = COUNTERS.map((spec, index) => ({
    spec,
    set: counter(stage, {
      ...spec,
      rect: column(
        inset(bar, 0, Math.min(bar.height * 0.07, (bar.height - MIN_TARGET) / 2)),
        index,
        COUNTERS.length,
      ),
    }),
  }));
  const pause = { type: 'pause' } as const;
  directionPad(stage, layout.pad, (direction) => ({ type: 'hop', direction }) as const);
  stage.button({
    id: 'pause',
    rect: layout.pause,
    label: 'Pause',
    icon: pauseIcon,
    iconOnly: true,
    intention: pause,
  });
  onKeys(stage, { KeyP: pause, Escape: pause });

  return {
    draw({ run }) {
      drawBoard(run.world);
      hero.draw(run);
      const hurried = run.leftMs <= TIMING.hurryMs;
      for (const { spec, set } of counters) {
        const timer = spec.id === 'timer';
        set(spec.read(run), {
          quietly: timer && !hurried,
          colour: timer && hurried ? 'danger' : 'text',
        });
      }
    },
    react(event) {
      if (event.type === 'land') hero.land();
      flourish(event);
    },
  };
};
