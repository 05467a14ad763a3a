import { inTurn, quietly, STEP_MS, type Input, type Outcome, type Rules } from '../../rules/rules';
import {
  edit,
  followTheme,
  openEditor,
  type Editor,
  type EditorEvent,
  type EditorIntention,
} from '../../theme-editor/rules/editor';

/** The launch's first two beats. The third is the menu's own entrance. */
export const LAUNCH_MS = 680;

/** A game with the kit's own two scenes: the launch before it, and the theme editor over it. */
export interface AppState<State> {
  launchLeftMs: number;
  editor: Editor | null;
  game: State;
}

export type AppIntention<Intention> =
  | { to: 'game'; intention: Intention }
  | { to: 'editor'; intention: EditorIntention }
  | { to: 'app'; intention: 'skip-launch' | 'edit-theme' };

export type AppEvent<Event> =
  { from: 'game'; event: Event } | { from: 'editor'; event: EditorEvent };

function act<State, Event>(
  state: AppState<State>,
  wish: AppIntention<unknown>,
  { theme }: Input<unknown>,
): Outcome<AppState<State>, AppEvent<Event>> {
  if (wish.to === 'app') {
    const editor = state.editor ?? (wish.intention === 'edit-theme' ? openEditor(theme) : null);
    return quietly({ ...state, launchLeftMs: 0, editor });
  }
  if (wish.to === 'game' || !state.editor) return quietly(state);
  const { state: editor, events } = edit(state.editor, wish.intention);
  return {
    state: { ...state, editor },
    events: events.map((event) => ({ from: 'editor', event })),
  };
}

export function appRules<State, Intention, Event>(
  game: Rules<State, Intention, Event>,
): Rules<AppState<State>, AppIntention<Intention>, AppEvent<Event>> {
  type Next = Outcome<AppState<State>, AppEvent<Event>>;

  const passTime = (
    state: AppState<State>,
    input: Input<AppIntention<Intention>>,
    wasEditing: boolean,
  ): Next => {
    if (state.launchLeftMs > 0)
      return quietly({ ...state, launchLeftMs: state.launchLeftMs - STEP_MS });
    if (state.editor && wasEditing)
      return quietly({ ...state, editor: followTheme(state.editor, input.theme) });
    const { state: played, events } = game.step(state.game, {
      ...input,
      intentions: input.intentions.flatMap((wish) => (wish.to === 'game' ? [wish.intention] : [])),
      // To the game, the editor opening is the phone being put away.
      interrupted: input.interrupted || state.editor !== null,
    });
    return {
      state: { ...state, game: played },
      events: events.map((event) => ({ from: 'game', event })),
    };
  };

  return {
    start: (seed, conditions) => ({
      launchLeftMs: LAUNCH_MS,
      editor: null,
      game: game.start(seed, conditions),
    }),
    step: (before, input) =>
      inTurn(before, [
        ...input.intentions.map(
          (wish) =>
            (state: AppState<State>): Next =>
              act(state, wish, input),
        ),
        (state) => passTime(state, input, before.editor !== null),
      ]),
    scene(state) {
      if (state.launchLeftMs > 0) return 'launch';
      return state.editor ? 'theme-editor' : game.scene(state.game);
    },
    pace(state) {
      if (state.launchLeftMs > 0) return 'timed';
      return state.editor ? 'still' : game.pace(state.game);
    },
  };
}
