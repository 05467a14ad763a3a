import type { Game, SceneBuilder } from '../game';
import { launchScene } from '../launch/scene';
import { editorScene } from '../theme-editor/scene';
import type { AppEvent, AppIntention, AppState } from './rules/app';

/** A game's scenes, and the kit's two. Each sees only its own state, intentions and events. */
export function appScenes<State, Intention, Event>(
  game: Game<State, Intention, Event>,
): Record<string, SceneBuilder<AppState<State>, AppIntention<Intention>, AppEvent<Event>>> {
  const scenes: ReturnType<typeof appScenes<State, Intention, Event>> = {
    launch: (stage) => {
      launchScene(stage, game.logo, { to: 'app', intention: 'skip-launch' });
      return {};
    },
    'theme-editor': (stage) => {
      const draw = editorScene(stage.for((intention) => ({ to: 'editor', intention })));
      return {
        draw: ({ editor }) => {
          if (editor) draw(editor);
        },
      };
    },
  };
  for (const [name, build] of Object.entries(game.scenes)) {
    scenes[name] = (stage, opening) => {
      const scene = build(
        stage.for((intention) => ({ to: 'game', intention })),
        opening.game,
      );
      return {
        draw: (state) => scene.draw?.(state.game),
        react: (happened, state) => {
          if (happened.from === 'game') scene.react?.(happened.event, state.game);
        },
      };
    };
  }
  return scenes;
}
