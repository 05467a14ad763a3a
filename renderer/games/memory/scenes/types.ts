import type { SceneBuilder } from '../../../kit/game';
import type { MemoryEvent, MemoryIntention, MemoryState } from '../rules/memory';

export type MemoryScene = SceneBuilder<MemoryState, MemoryIntention, MemoryEvent>;
