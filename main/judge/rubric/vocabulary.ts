import type { Point } from '../../../common/rects';

// What a rubric can say, as typed data. main/rubric/format reads it from YAML.

export const DIRECTIONS = ['up', 'left', 'right', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const UNIT: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
};

export const OPPOSITE = { up: 'down', left: 'right', right: 'left', down: 'up' } as const;

export const HEADINGS = ['across', ...DIRECTIONS, 'freely', 'never'] as const;
export type Heading = (typeof HEADINGS)[number];

/** How a rubric describes a thing: by what it does. `named` only settles a choice between several. */
export type ThingSpec = { named: string[] } & (
  | { kind: 'controlled'; by: string[] }
  | { kind: 'launched'; by: string[] }
  | { kind: 'moving'; heading: Heading }
  | { kind: 'alike'; least: number }
  | { kind: 'pads'; least: number }
  | { kind: 'number'; labels: string[] }
  | { kind: 'named' }
);

/** Something that happens to a thing at one time. */
export type GameEvent =
  | { kind: 'appears' | 'vanishes' | 'bounces' | 'changes-look' | 'lights-up' }
  | { kind: 'moves'; way?: Direction }
  | { kind: 'reaches'; edge: Direction }
  | { kind: 'touches' | 'passes'; other: string };

export type Behaviour =
  | GameEvent
  | { kind: 'sounds'; when: GameEvent }
  | { kind: 'shown' | 'absent' | 'stops' | 'obeys' | 'keeps-coming' | 'more' | 'fewer' }
  | { kind: 'stays-on-screen'; fully: boolean }
  | { kind: 'at-start'; anyColumn: boolean }
  | { kind: 'count'; least: number; most: number }
  | { kind: 'rows'; count?: number; alternate: boolean }
  | { kind: 'speeds-differ' | 'speeds-up'; share: number }
  | { kind: 'rises' | 'falls' | 'changes' | 'resets' }
  | { kind: 'equals'; value: number }
  | { kind: 'sequence-grows' | 'starts-over' };

export type Claim =
  | { kind: 'all' | 'any'; of: Claim[] }
  | { kind: 'never'; of: Claim }
  | { kind: 'text' | 'no-text' | 'screen' | 'buttons'; words: string[] }
  | { kind: 'new-text' | 'new-screen' }
  | { kind: 'field'; label: string }
  | { kind: 'sound'; wanted: string }
  | { kind: 'duration'; ms: number; slackMs: number }
  | { kind: 'thing'; name: string; does: Behaviour };

export interface Expectation {
  claim: Claim;
  withinMs: number;
  /** It must not hold any sooner. */
  afterMs?: number;
}

/** Every claim in it that is not made of others. */
export function leavesOf(claim: Claim): Claim[] {
  return 'of' in claim ? [claim.of].flat().flatMap(leavesOf) : [claim];
}
