import { FULL_FRAME_RATE, LOW_POWER_FRAME_RATE } from '../../common/agent';
import { isLaptop } from '../../common/devices/devices';
import { observeFrameRate, speedsIn } from '../judge/frame-rate';
import {
  detailsOf,
  isLateFormat,
  observeFormats,
  observeRemarks,
  rightClicksIn,
} from '../judge/iphone';
import { isIgnored, observeKeyboardOnly, type Plays } from '../judge/keyboard-only';
import type { Observation } from '../judge/rules';
import { playWith, watchAt } from '../play/exploring/experiments';
import type { Exploration, GameScreen } from '../play/exploring/explore';
import { goTo } from '../play/exploring/follow';
import type { Fresh } from '../play/fresh';
import { Run } from '../play/run';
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
  if (play.movers > 0) logbook.noteOfGame(...(await tryLowPower(fresh, play)));
  const isSurelyPlay = play.movers > 0 || screens.length <= 2;
  if (isSurelyPlay && !play.steered && remarks.some(({ kind }) => kind === 'keys'))
    logbook.noteOfGame(...(await tryEachHand(fresh, play, screens)));
  if (files.some(isLateFormat)) {
    const fallbacks = await survey.unwatched({ oldCodecs: true }, async (driver, game) => {
      await goTo(new Run(driver, game), play.path);
      return detailsOf(game.remarks, 'audio-file');
    });
    logbook.noteOfGame(...observeFormats(files, fallbacks));
  }
}

async function tryLowPower(fresh: Fresh, screen: GameScreen): Promise<Observation[]> {
  const full = await watchAt(fresh, screen, FULL_FRAME_RATE);
  if (speedsIn(full).size === 0) return [];
  return observeFrameRate(full, await watchAt(fresh, screen, LOW_POWER_FRAME_RATE), screen.name);
}

async function tryEachHand(
  fresh: Fresh,
  screen: GameScreen,
  screens: GameScreen[],
): Promise<Observation[]> {
  const idle = await playWith(fresh, screen, 'nothing');
  const touched = await playWith(fresh, screen, 'finger');
  if (!isIgnored(touched, idle)) return [];
  const plays: Plays = {
    idle,
    keys: await playWith(fresh, screen, 'keys'),
    fingers: [[touched, idle]],
  };
  // Some games are lost before their screen has settled, and take no more taps after that.
  if (screen.path.length > 0 && observeKeyboardOnly(plays, screen, screens).length > 0)
    plays.fingers.push([
      await playWith(fresh, screen, 'finger', { atOnce: true }),
      await playWith(fresh, screen, 'nothing', { atOnce: true }),
    ]);
  return observeKeyboardOnly(plays, screen, screens);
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
