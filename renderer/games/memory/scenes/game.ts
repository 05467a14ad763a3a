import lost from '../../../../assets/art/space/lost.svg';
import { Picture } from '../../../kit/controls/picture';
import { chain } from '../../../kit/motion/chain';
import { bump, popIn } from '../../../kit/motion/pose';
import { artFrom, filled } from '../../../kit/stage/art';
import { confetti } from '../../../kit/stage/effects';
import { centreOf, column, inset } from '../../../kit/stage/geometry';
import { highScore } from '../../shared/rules/player';
import { counter } from '../../shared/views/counter';
import { layOutGame } from '../layout';
import type { MemoryState } from '../rules/memory';
import { scoreOf } from '../rules/run';
import { ASTRONAUTS } from './astronauts';
import { astronautIcons } from './icons';
import { drawSky } from './sky';
import type { MemoryScene } from './types';

const COUNTERS: { id: string; caption: string; read(state: MemoryState): number }[] = [
  {
    id: 'high-score',
    caption: 'High score',
    read: ({ saved, run }) => Math.max(highScore(saved), scoreOf(run)),
  },
  { id: 'round', caption: 'Rounds', read: ({ run }) => scoreOf(run) },
  { id: 'streak', caption: 'In a row', read: ({ run }) => run.streak },
];

const PROMPTS = { watch: 'Watch…', turn: 'Your turn!', lost: 'Wrong one!' };
const SHAKE = chain({ angle: 0 }, ...[-7, 6, -4, 2, 0].map((angle) => ({ to: { angle }, ms: 70 })));

function remark({ run, toBeat }: MemoryState): string {
  if (run.phase === 'turn') return `${run.entered} of ${run.sequence.length}`;
  return scoreOf(run) > toBeat ? 'New high score!' : '';
}

export const gameScene: MemoryScene = (stage) => {
  const layout = layOutGame(stage.view);
  const { counters: board } = layout;
  drawSky(stage, { planets: false });
  stage.backdrop(board, filled(board, 'surface', 1, board.height * 0.28));
  const counters = COUNTERS.map((spec, index) => ({
    spec,
    set: counter(stage, {
      ...spec,
      rect: column(inset(board, board.height * 0.1), index, COUNTERS.length),
    }),
  }));
  const size = layout.status.height * 0.76;
  const status = stage.text({ id: 'status', rect: layout.status, text: '', size, style: 'title' });
  const progress = stage.text({
    id: 'progress',
    rect: layout.progress,
    text: '',
    size: size * 0.48,
    colour: 'mutedText',
  });
  const icons = astronautIcons(stage, layout.icons);
  stage.enterInTurn(...icons.buttons);
  let loss: Picture | undefined;

  return {
    draw(state) {
      const { run } = state;
      for (const { spec, set } of counters) set(spec.read(state));
      const turn = run.phase === 'turn' ? 'your-turn' : 'watch';
      if (turn === 'your-turn' && status.node.dataset.state === 'watch') {
        stage.play(status, bump(1.25));
        stage.announce(PROMPTS.turn);
      }
      status.setState(turn);
      status.setText(PROMPTS[run.phase]);
      status.setColour(run.phase === 'lost' ? 'danger' : 'text');
      progress.setText(remark(state));
      icons.draw(run);
      if (run.phase === 'lost' && run.tap) {
        loss ??= stage.add(
          new Picture({ id: 'loss', rect: layout.lossBeside(run.tap.icon), art: artFrom(lost) }),
        );
      }
    },
    react(event) {
      if (event.type === 'record') {
        confetti(stage, { at: centreOf(layout.status), depth: 1 }, 'now');
        stage.announce('New high score!');
      }
      if (event.type === 'lit') stage.announce(ASTRONAUTS[event.icon]?.name ?? '');
      const button = 'icon' in event ? icons.buttons[event.icon] : undefined;
      if (!button) return;
      if (event.type === 'wrong') stage.play(button, SHAKE);
      else stage.play(button, bump(1.06));
      if (loss) stage.play(loss, popIn(120));
    },
  };
};
