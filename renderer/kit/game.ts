import type { SoundBank } from './audio/score';
import type { Logo } from './launch/logo';
import type { Rules } from './rules/rules';
import type { Save } from './rules/save';
import type { Stage } from './stage/stage';

export interface Scene<State, Event> {
  /** Brings the picture up to date. Everything lasting must follow from the state alone. */
  draw?(state: State): void;
  /** Starts passing effects for what just happened. */
  react?(event: Event, state: State): void;
}

export type SceneBuilder<State, Intention, Event> = (
  stage: Stage<Intention>,
  state: State,
) => Scene<State, Event>;

/** What each folder in renderer/games/ exports as `game`. */
export interface Game<State, Intention, Event> {
  rules: Rules<State, Intention, Event>;
  scenes: Record<string, SceneBuilder<State, Intention, Event>>;
  logo: Logo;
  sounds: SoundBank;
  /** The names of the effects that an event plays. */
  soundsFor(event: Event): string[];
  /** What an event asks to have kept. */
  saveFor?(event: Event): Save | undefined;
  wantsMusic(state: State): boolean;
}
