import '@fontsource-variable/fredoka/wght.css';
import './kit.css';
import type { Bridge, GameSetup } from '../../main/bridge/contract';
import type { Inspection } from '../../main/bridge/inspection';
import { appRules, type AppIntention } from './app/rules/app';
import { appScenes } from './app/scenes';
import { Player } from './audio/player';
import { element } from './controls/element';
import type { Game } from './game';
import { displayClock } from './match/clock';
import { FrameLoop } from './match/frame-loop';
import { Match } from './match/match';
import type { Conditions } from './rules/rules';
import { Director } from './stage/director';
import { Engine } from './stage/engine';
import { watchView } from './stage/viewport';
import { performEdit } from './theme-editor/perform';
import { ThemeStore } from './theme/theme-store';

function conditionsOf({ traffic, theme, saved, matchId }: GameSetup): Conditions {
  return { traffic, theme, saved, matchId };
}

/** Wires a game to its phone: the match, the picture, the sound and `inspect()`. */
export async function runGame<State, Intention, Event>(
  bridge: Bridge,
  loadGame: (id: string) => Promise<Game<State, Intention, Event>>,
): Promise<void> {
  let setup = await bridge.ask('game:hello', null);
  bridge.on('game:setup', (changed) => (setup = changed));
  const picture = document.body.appendChild(element('div', 'picture'));
  const [game, engine] = await Promise.all([
    loadGame(setup.game),
    Engine.start(setup.renderer, picture),
    // Text is measured to fit it, which needs the real font.
    document.fonts.load('1em "Fredoka Variable"'),
  ]);

  const match = new Match(appRules(game.rules), setup.seed, conditionsOf(setup));
  const player = new Player(game.sounds);
  const intend = (intention: AppIntention<Intention>): void => {
    player.warmUp();
    match.intend(intention);
    loop.wake();
  };
  const perform = (event: Event): void => {
    if (setup.saved.effects) for (const name of game.soundsFor(event)) player.play(name);
    const save = game.saveFor?.(event);
    if (save) void bridge.ask(save.request, save.payload);
  };
  const loop: FrameLoop = new FrameLoop(displayClock, (elapsedMs): boolean => {
    const events = match.advance(elapsedMs);
    const { state } = match.moment;
    for (const { from, event } of events) {
      if (from === 'game') perform(event);
      else void performEdit(bridge, event, (intention) => intend({ to: 'editor', intention }));
    }
    player.setMusic(setup.saved.music && game.wantsMusic(state.game));
    themes.use({ ...setup.theme, colours: state.editor?.draft ?? setup.theme.colours });
    director.show(match.moment, events, { view, density: setup.density });
    return match.running || (director.animating && !setup.suspended);
  });
  const director = new Director(engine, appScenes(game), setup.theme.colours, {
    redraw: loop.wake,
    intend,
  });
  const themes = new ThemeStore(setup.theme, (theme) => {
    director.recolour(theme.colours);
  });
  let view = watchView((changed) => {
    view = changed;
    loop.wake();
  });

  const follow = (): void => {
    match.setConditions(conditionsOf(setup));
    match.suspend(setup.suspended);
    loop.wake();
  };
  bridge.on('game:setup', follow);
  bridge.on('theme:edit', () => intend({ to: 'app', intention: 'edit-theme' }));
  follow();

  const inspect = (): Inspection => ({
    game: setup.game,
    scene: director.sceneName ?? match.moment.scene,
    settled: director.settled,
    theme: themes.theme.id,
    renderer: engine.renderer,
    musicPlaying: player.musicPlaying,
    sounds: player.started,
    elements: director.elements(),
  });
  Object.defineProperty(window, 'lilypad', { value: Object.freeze({ inspect }) });
}
