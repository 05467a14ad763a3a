import { isLaptop } from '../../common/devices/devices';
import {
  detailsOf,
  isLateFormat,
  observeFormats,
  observeRemarks,
  rightClicksIn,
} from '../judge/iphone';
import type { Observation } from '../judge/rules';
import type { Exploration, GameScreen } from '../play/exploring/explore';
import { goTo } from '../play/exploring/follow';
import { observeFrameRate } from '../play/exploring/frame-rate';
import { observeKeyboardOnly } from '../play/exploring/hands';
import type { Survey } from './survey-game';

/**
 * Notes what would go differently on a real iPhone. Each trial is run only where it could tell
 * something, and is noted at once, since the next may break the page.
 */
export async function tryAsIphone(survey: Survey, exploration: Exploration): Promise<void> {
  const { fresh, logbook } = survey;
  const { screens, sounds, isCutShort } = exploration;
  const remarks = [...logbook.remarks, ...rightClicksIn(await survey.sources())];
  const files = detailsOf(remarks, 'audio-file');
  logbook.noteOfGame(...observeRemarks(remarks));
  if (sounds.length === 0)
    logbook.noteOfGame(silence(files.length > 0 || (await survey.mentionsSound())));
  if (isCutShort) {
    const message = 'The game has more to try than one check has time for.';
    logbook.noteOfGame({ rule: 'not-reached', message });
  }

  const play = whereItIsPlayed(screens);
  if (!play || survey.devices.every(isLaptop)) return;
  if (play.movers > 0) logbook.noteOfGame(...(await observeFrameRate(fresh, play)));
  const isSurelyPlay = play.movers > 0 || screens.length <= 2;
  if (isSurelyPlay && !play.steered && remarks.some(({ kind }) => kind === 'keys'))
    logbook.noteOfGame(...(await observeKeyboardOnly(fresh, play, screens)));
  if (files.some(isLateFormat)) {
    const fallbacks = await survey.unwatched({ oldCodecs: true }, async (driver, game) => {
      await goTo(driver, play);
      return detailsOf(game.remarks, 'audio-file');
    });
    logbook.noteOfGame(...observeFormats(files, fallbacks));
  }
}

/** Menus have moving pictures too, but play comes after them. */
function whereItIsPlayed(screens: GameScreen[]): GameScreen | undefined {
  return screens
    .toReversed()
    .sort((a, b) => Number(b.steered) - Number(a.steered) || b.movers - a.movers)[0];
}

function silence(mayHaveSound: boolean): Observation {
  return mayHaveSound
    ? {
        rule: 'sound-after-tap',
        message: 'No sound was heard. There may be some further into the game.',
      }
    : {
        rule: 'no-sound',
        message: 'The game has no audio at all: no sound file, and no code that makes a sound.',
      };
}
