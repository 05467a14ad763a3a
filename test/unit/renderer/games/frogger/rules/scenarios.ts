import type { FroggerIntention } from '../../../../../../renderer/games/frogger/rules/frogger';
import type { Direction } from '../../../../../../renderer/kit/rules/direction';

export const PLAY: FroggerIntention = { type: 'play' };
export const hop = (direction: Direction): FroggerIntention => ({ type: 'hop', direction });

/** With this seed at medium speed, these intentions given together reach each ending. */
export const SEED = 28;
export const TO_REACH = {
  win: [PLAY, ...Array.from({ length: 5 }, () => hop('up'))],
  lose: [PLAY, hop('up')],
};
