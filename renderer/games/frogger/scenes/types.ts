import type { SceneBuilder } from '../../../kit/game';
import type { FroggerEvent, FroggerIntention, FroggerState } from '../rules/frogger';

export type FroggerScene = SceneBuilder<FroggerState, FroggerIntention, FroggerEvent>;
