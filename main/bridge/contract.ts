import * as z from 'zod/mini';
import type { GameId } from './games';
import type { Theme } from './theme';
import type { Traffic } from './traffic';

export type RendererChoice = 'auto' | 'webgl' | 'canvas';

/** All that a game is told. It names no device, so no game can treat one specially. */
export interface GameSetup {
  game: GameId;
  seed: number;
  renderer: RendererChoice;
  /** Pixels that the display really shows per point. */
  density: number;
  traffic: Traffic;
  theme: Theme;
  /** The window is minimised, as an app is sent to the background. */
  suspended: boolean;
}

/** What a game's page may ask of the main process, and the shape that each request must have. */
export const gameRequests = {
  'game:hello': z.null(),
};

export interface Answers {
  'game:hello': GameSetup;
}

/** What the main process tells pages. */
export interface Notices {
  'game:setup': GameSetup;
}

export type Requests = typeof gameRequests;
export type Payload<Name extends keyof Requests> = z.infer<Requests[Name]>;
export type Answer<Name> = Name extends keyof Answers ? Answers[Name] : undefined;

export interface Bridge {
  ask<Name extends keyof Requests>(name: Name, payload: Payload<Name>): Promise<Answer<Name>>;
  on<Name extends keyof Notices>(name: Name, listener: (notice: Notices[Name]) => void): void;
}
