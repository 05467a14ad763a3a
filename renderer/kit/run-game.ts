import '@fontsource-variable/fredoka/wght.css';
import './kit.css';
import type { Bridge, GameSetup } from '../../main/bridge/contract';
import type { Inspection } from '../../main/bridge/inspection';
import { Player } from './audio/player';
import { element } from './controls/element';
import type { Game } from './game';
import { displayClock } from './match/clock';
import { FrameLoop } from './match/frame-loop';
import { Match } from './match/match';
import { Director } from './stage/director';
import { Engine } from './stage/engine';
import { watchView } from './stage/viewport';
import { ThemeStore } from './theme/theme-store';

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

  const match = new Match(game.rules, setup.seed, { traffic: setup.traffic });
  const player = new Player(game.sounds);
  const loop: FrameLoop = new FrameLoop(displayClock, (elapsedMs): boolean => {
    const events = match.advance(elapsedMs);
    for (const name of events.flatMap((event) => game.soundsFor(event))) player.play(name);
    player.setMusic(game.wantsMusic(match.moment.state));
    director.show(match.moment, events, { view, density: setup.density });
    return match.running || (director.animating && !setup.suspended);
  });
  const director = new Director(engine, game.scenes, setup.theme.colours, {
    redraw: loop.wake,
    intend: (intention) => {
      player.warmUp();
      match.intend(intention);
      loop.wake();
    },
  });
  const themes = new ThemeStore(setup.theme, (theme) => {
    director.recolour(theme.colours);
  });
  let view = watchView((changed) => {
    view = changed;
    loop.wake();
  });

  const follow = ({ traffic, theme, suspended }: GameSetup): void => {
    match.conditions = { traffic };
    match.suspend(suspended);
    themes.use(theme);
    loop.wake();
  };
  bridge.on('game:setup', follow);
  follow(setup);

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
