// What a rubric's script gets from 'lilypad/rubric'. Graders' scripts rely on it: add, never change.

export { groupBy } from '../../common/group-by';
export type { Rect } from '../../common/inspection';
export { median } from '../../common/median';
export type { Problem } from '../../common/problems';
export {
  areaOf,
  bottom,
  centreOf,
  distance,
  intersection,
  right,
  uncovered,
  union,
} from '../../common/rects';
export type { Point } from '../../common/rects';
export { has, isControl, type SeenElement, type Sight } from '../../common/sight';
export { SYNTHESISED, type LoggedSound } from '../../common/sounds';
export { count, listed, quote } from '../../common/text/wording';
export { locate, perform, targetOf, touch } from '../play/actions';
export type { Action, Target } from '../play/actions';
export { takeOf, type Take } from '../play/clips';
export { firstTrials, looksLikeStart, placeIn, swipeOn } from '../play/exploring/trials';
export { DIRECTIONS, tapCandidates, wordsOf, type Direction } from '../play/exploring/trials';
export { isSameScreen, landmarksOf as signsOf, type Landmark as Sign } from '../judge/screens';
export { findElement, says } from '../judge/words';
export type { Examiner, Judge } from './examiner';
export * from './listening/cues';
export type { Photo } from './photo';
export { fieldOf, type Frame } from '../../common/trace';
export type { Player } from './player';
export * from './proposal';
export { misfitsAmong, offScreen, type Misfit } from '../judge/fit';
export * from '../judge/elements';
export * from './watching/showings';
export { velocityOf, type Track } from '../judge/tracks';
export { seconds } from '../judge/rubric/recording';
export { begunIn, nameOfSound, soundingIn } from '../judge/rubric/sound-claims';
export { TIMING_STEP_MS } from '../judge/rubric/text-claims';
