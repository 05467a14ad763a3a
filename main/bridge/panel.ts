import * as z from 'zod/mini';
import { GAMES, type GameId } from './games';
import type { StartedSound } from './inspection';
import type { Overlays } from './shell';

export const LONGEST_TYPED = 200;
export const SOUNDS_LISTED = 100;

const typed = z.string().check(z.maxLength(LONGEST_TYPED));
const fraction = z.number().check(z.gte(0), z.lte(1));

/** What the panel may ask of the main process. No other page is served these. */
export const panelRequests = {
  'panel:hello': z.null(),
  'panel:devices': z.array(typed).check(z.minLength(1), z.maxLength(50)),
  'panel:size': typed,
  'panel:game': z.enum(GAMES.map(({ id }) => id)),
  'panel:theme': z.string().check(z.maxLength(1024)),
  'panel:speed': typed,
  /** Blank lets the interval follow the speed. */
  'panel:interval': typed,
  /** Blank gives each game a random seed. */
  'panel:seed': typed,
  'panel:keep-seed': z.boolean(),
  'panel:adjust': z.partial(
    z.strictObject({
      windowScale: z.literal([0.5, 0.75, 1]),
      volume: fraction,
      muted: z.boolean(),
    }),
  ),
  'panel:overlay': z.strictObject({
    name: z.enum(['safeArea', 'targets', 'hitBoxes']),
    shown: z.boolean(),
  }),
  'panel:pause': z.boolean(),
  'panel:step': z.null(),
  'panel:restart': z.null(),
  'panel:screenshot': z.null(),
  'panel:sheet': z.null(),
  'panel:start-check': z.null(),
  'panel:cancel-check': z.null(),
  'panel:open-report': z.null(),
};

/** The requests that carry what the user typed, and may be refused. */
export type TypedRequest = 'panel:size' | 'panel:speed' | 'panel:interval' | 'panel:seed';

export interface ListedDevice {
  id: string;
  name: string;
  models: string[];
  width: number;
  height: number;
  scale: number;
}

export interface PanelState {
  devices: ListedDevice[];
  /** The phones that show the current match. */
  open: ListedDevice[];
  /** What they are drawn at, what was asked for, and the most that fits the display. */
  scale: { actual: number; wanted: number; largest: number };
  game: GameId;
  themes: { id: string; name: string }[];
  theme: string;
  crossingSeconds: number;
  intervalSeconds: number;
  intervalFollowsSpeed: boolean;
  seed: number;
  seedKept: boolean;
  paused: boolean;
  overlays: Overlays;
  volume: number;
  muted: boolean;
}

export interface SoundState {
  /** Names the page to hear, anew each time that it loads. Null while there is nothing to hear. */
  source: string | null;
  musicPlaying: boolean;
  /** The latest, oldest first. Serials only ever rise. */
  sounds: (StartedSound & { serial: number })[];
}

export type CheckState =
  | { status: 'idle' }
  | { status: 'running'; done: number; total: number; label: string }
  | { status: 'passed' | 'failed' | 'cancelled' | 'error'; message: string };

export interface PanelAnswers extends Record<TypedRequest, string | null> {
  /** The saved file. */
  'panel:screenshot': string | undefined;
  /** Why it did not open; null if it did. */
  'panel:open-report': string | null;
}

export interface PanelNotices {
  'panel:state': PanelState;
  'panel:sound': SoundState;
  'panel:check': CheckState;
}
