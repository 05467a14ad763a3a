import { Player } from '../audio/player';
import type { Game } from '../game';
import { performEdit } from '../theme-editor/perform';
import type { EditorIntention } from '../theme-editor/rules/editor';
import type { Link } from './link';
import type { AppEvent } from './rules/app';

/** What a match does beyond the screen: its sound and its saves. Only the leading phone has any. */
export class Effects<State, Event> {
  readonly player: Player;

  constructor(
    private readonly game: Omit<Game<State, never, Event>, 'rules' | 'scenes'>,
    private readonly link: Link,
    private readonly tellEditor: (intention: EditorIntention) => void,
  ) {
    this.player = new Player(
      game.sounds,
      (report) => void link.bridge.ask('sound:report', report),
      () => void link.bridge.ask('sound:lost', null),
    );
  }

  /** Returns the sound effects that the events called for, of which only the `audible` are played. */
  perform(
    state: State,
    events: AppEvent<Event>[],
    audible: (name: string) => boolean = () => true,
  ): string[] {
    const sounds: string[] = [];
    const { game, player } = this;
    const { bridge, setup } = this.link;
    player.setVolume(setup.volume);
    player.setMusic(setup.saved.music && game.wantsMusic(state));
    for (const { from, event } of events) {
      if (from === 'editor') {
        void performEdit(bridge, event, this.tellEditor);
        continue;
      }
      if (setup.saved.effects) sounds.push(...game.soundsFor(event));
      const save = game.saveFor?.(event);
      if (save) void bridge.ask(save.request, save.payload);
    }
    for (const name of sounds.filter(audible)) player.play(name);
    return sounds;
  }
}
