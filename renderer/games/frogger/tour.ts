import type { Traffic } from '../../../main/bridge/traffic';
import { STEP_MS } from '../../kit/rules/rules';
import type { Guide, Tour } from '../../kit/tour/guide';
import { queueHop } from '../shared/rules/frog';
import type { FroggerState } from './rules/frogger';
import { stepRound, type Round } from './rules/round';

/** A little over one hop, and a whole number of the guide's frames. */
const MOVE_MS = 128;
const MOST_MOVES = 200;

/** Whether to hop up or wait at each move, found by playing the rules ahead. */
function wayAcross(
  round: Round,
  traffic: Traffic,
  tried = new Set<string>(),
  move = 0,
): boolean[] | undefined {
  if (round.status !== 'crossing') return round.status === 'across' ? [] : undefined;
  const place = `${round.frog.row} ${move}`;
  if (move === MOST_MOVES || tried.has(place)) return undefined;
  tried.add(place);
  for (const hop of [true, false]) {
    let next = hop ? { ...round, frog: queueHop(round.frog, 'up') } : round;
    for (let ms = 0; ms < MOVE_MS && next.status === 'crossing'; ms += STEP_MS)
      next = stepRound(next, traffic).state;
    const rest = wayAcross(next, traffic, tried, move + 1);
    if (rest) return [hop, ...rest];
  }
  return undefined;
}

async function cross(guide: Guide<FroggerState>): Promise<void> {
  await guide.until('the frog to sit', ({ round }) => round.frog.hopMs === null);
  const moves = wayAcross(guide.state.round, guide.traffic) ?? [];
  for (const hop of moves.slice(0, -1)) {
    const endMs = guide.timeMs + MOVE_MS;
    if (hop) await guide.tap('up');
    guide.wait(endMs - guide.timeMs);
  }
  await guide.hear('win', 'up');
}

export const tour: Tour<FroggerState> = [
  async (guide) => {
    await guide.look();
    await guide.tap('play-music');
    await guide.hearMusic();
    await guide.tap('stop-music');
    await guide.hearSilence();
  },
  async (guide) => {
    await guide.tap('play');
    await guide.look();
    await guide.hear('car');
    await guide.hear('hop', 'left');
  },
  async (guide) => {
    await cross(guide);
    await guide.look();
    await guide.reach('menu');
  },
  async (guide) => {
    await guide.tap('play');
    await guide.hear('hit', 'up');
    await guide.look('run over');
  },
  async (guide) => {
    await guide.hear('lose');
    await guide.look();
  },
];
