// What a rubric's script gets from 'lilypad/rubric'.

// docs/reference/rubric-scripts.md describes these, and graders' scripts rely on them.
export type { Rect } from '../../common/inspection';
export type { SeenElement, Sight } from '../../common/sight';
export type { LoggedSound } from '../../common/sounds';
export type { Frame } from '../../common/trace';
export { Reading } from '../judge/rubric/reading';
export type { Recording } from '../judge/rubric/recording';
export type { Track } from '../judge/tracks';
export { takeOf, type Take } from '../play/clips';
export type { Examiner, Judge, StepsOptions } from './examiner';
export type { Photo } from './photo';
export type { Player } from './player';
export { allOf, CannotTell, heard, met, notMet, shown, undecided } from './proposal';
export type { Evidence, Proposal } from './proposal';

// The shipped scripts use these too.
export { groupBy } from '../../common/group-by';
export { median } from '../../common/median';
export type { Problem } from '../../common/problems';
export { areaOf, bottom, centreOf, distance, intersection } from '../../common/rects';
export { right, uncovered, union } from '../../common/rects';
export { has, isControl } from '../../common/sight';
export { SYNTHESISED } from '../../common/sounds';
export { count, listed, quote } from '../../common/text/wording';
export { fieldOf, framesIn } from '../../common/trace';
export { missingFrom } from '../judge/compare';
export { artOf, coloursOf, grown, isLoose, isSamePlace, isShown } from '../judge/elements';
export { nameOf, shareIn } from '../judge/elements';
export { misfitsAmong, offScreen, type Misfit } from '../judge/fit';
export { seconds } from '../judge/rubric/recording';
export { begunIn, nameOfSound, soundingIn } from '../judge/rubric/sound-claims';
export { TIMING_STEP_MS } from '../judge/rubric/text-claims';
export { landmarksOf as signsOf, type Landmark as Sign } from '../judge/screens';
export { velocityOf } from '../judge/tracks';
export { says } from '../judge/words';
export { locate, perform, targetOf, type Action } from '../play/actions';
export { firstTrials, looksLikeStart, placeIn, swipeOn } from '../play/exploring/trials';
export { DIRECTIONS, tapCandidates, wordsOf, type Direction } from '../play/exploring/trials';
export { answersTo, compareCues, cueOf, judgeSilence, type Cue } from './listening/cues';
export { judgeDuration, Stopwatch, type Showing } from './watching/showings';
