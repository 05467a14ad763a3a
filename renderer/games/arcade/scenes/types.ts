import type { SceneBuilder } from '../../../kit/game';
import type { Stage } from '../../../kit/stage/stage';
import type { ArcadeEvent, ArcadeIntention, ArcadeState } from '../rules/arcade';

export type ArcadeScene = SceneBuilder<ArcadeState, ArcadeIntention, ArcadeEvent>;
export type ArcadeStage = Stage<ArcadeIntention>;
