import type { Direction } from '../../../kit/rules/direction';
import { nextSeed, type Random } from '../../../kit/rules/random';
import {
  quietly,
  STEP_MS,
  type Conditions,
  type Outcome,
  type Rules,
} from '../../../kit/rules/rules';
import { queueHop } from '../../shared/rules/frog';
import { TIMING } from '../tuning';
import { startRound, stepRound, type Round, type RoundEvent } from './round';

export interface FroggerState {
  scene: 'menu' | 'game' | 'win' | 'lose';
  musicOn: boolean;
  /** The round being played, or the last one; before any, the street that the first will have. */
  round: Round;
  /** Gives each round its seed, so how one round is played never changes the next. */
  seeds: Random;
  /** What is left of the dead frog's moment, or of the Win or Lose scene. */
  holdMs: number;
}

export type FroggerIntention =
  { type: 'play' } | { type: 'music'; on: boolean } | { type: 'hop'; direction: Direction };

export type FroggerEvent = RoundEvent | { type: 'win' | 'lose' };

type Next = Outcome<FroggerState, FroggerEvent>;

function act(
  state: FroggerState,
  intention: FroggerIntention,
  { traffic }: Conditions,
): FroggerState {
  switch (intention.type) {
    case 'music':
      return { ...state, musicOn: intention.on };
    case 'play': {
      if (state.scene !== 'menu') return state;
      const [seed, seeds] = nextSeed(state.seeds);
      return { ...state, scene: 'game', round: startRound(seed, traffic), seeds };
    }
    case 'hop': {
      if (!isCrossing(state)) return state;
      const frog = queueHop(state.round.frog, intention.direction);
      return { ...state, round: { ...state.round, frog } };
    }
  }
}

function isCrossing({ scene, round }: FroggerState): boolean {
  return scene === 'game' && round.status === 'crossing';
}

function end(state: FroggerState, scene: 'win' | 'lose'): Next {
  return { state: { ...state, scene, holdMs: TIMING.endingMs }, events: [{ type: scene }] };
}

function cross(state: FroggerState, { traffic }: Conditions): Next {
  const { state: round, events } = stepRound(state.round, traffic);
  if (round.status === 'across') return end({ ...state, round }, 'win');
  return { state: { ...state, round, holdMs: round.status === 'hit' ? TIMING.deadMs : 0 }, events };
}

function hold(state: FroggerState): Next {
  const holdMs = state.holdMs - STEP_MS;
  if (holdMs > 0) return quietly({ ...state, holdMs });
  if (state.scene === 'game') return end(state, 'lose');
  return quietly({ ...state, scene: 'menu', holdMs: 0 });
}

export const frogger: Rules<FroggerState, FroggerIntention, FroggerEvent> = {
  start: (seed, { traffic }) => ({
    scene: 'menu',
    musicOn: false,
    round: startRound(nextSeed(seed)[0], traffic),
    seeds: seed,
    holdMs: 0,
  }),
  step(before, input) {
    const state = input.intentions.reduce((now, intention) => act(now, intention, input), before);
    if (state.scene === 'menu') return quietly(state);
    return isCrossing(state) ? cross(state, input) : hold(state);
  },
  scene: (state) => state.scene,
  pace({ scene }) {
    if (scene === 'menu') return 'still';
    return scene === 'game' ? 'live' : 'timed';
  },
};
