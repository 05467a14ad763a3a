import { setTimeout as sleep } from 'node:timers/promises';
import { has, isControl, type SeenElement, type Sight } from '../../common/sight';
import { isShape, isShown, movers } from '../judge/elements';
import { isSameScreen } from '../judge/screens';
import type { Driver } from './driver';

const LOADING =
  /^\W*(now )?(loading|please wait|preparing|initiali[sz]ing|downloading|chargement|cargando|carregando|caricamento|lädt|laden|загрузка|加载|読み込み)|^\d+ ?%$/i;
const INVITATION = /\b(tap|touch|click|press|swipe|hit)\b/i;

const LEAST_BACKGROUND_PT = 300;

/** In game time. */
const STEP_MS = 500;
const SPLASH_MS = 5000;
const BLANK_MS = 8000;
const LOADING_MS = 30_000;
const MOST_SPLASHES = 4;
/** Work that the agent cannot see, such as a worker's, needs some wall time too. */
const WALL_STEP_MS = 60;

export interface Arrival {
  sight: Sight;
  /** It never got past this. */
  stuck?: 'blank' | 'loading';
}

function hasControls({ elements }: Sight): boolean {
  return elements.some((each) => isControl(each) && isShown(each) && !has(each, 'link'));
}

function shows({ elements }: Sight, words: RegExp): boolean {
  return elements.some((each) => isShown(each) && words.test(each.label ?? ''));
}

/** A colour that a canvas is cleared to, or that a style sheet gives the page before any code has run. */
function isBackground({ role, shape, width, height }: SeenElement): boolean {
  const isWide = role === 'sprite' && Math.min(width, height) >= LEAST_BACKGROUND_PT;
  return (role === 'area' || isWide) && isShape({ shape });
}

export function hasContent({ elements }: Sight): boolean {
  return elements.some((each) => isShown(each) && !isBackground(each));
}

export function isLoading(sight: Sight): boolean {
  return shows(sight, LOADING) && !hasControls(sight) && !shows(sight, INVITATION);
}

/** Waits out loading and splash screens, to the first screen that waits for the player. */
export async function arrive(driver: Driver): Promise<Arrival> {
  await driver.advance(STEP_MS);
  let sight = await driver.settle();
  let sinceMs = driver.nowMs;
  for (let splashes = 0; splashes < MOST_SPLASHES;) {
    const waitedMs = driver.nowMs - sinceMs;
    const stuck = isLoading(sight)
      ? 'loading'
      : !hasContent(sight) && (await driver.picture()).blank
        ? 'blank'
        : undefined;
    if (stuck) {
      if (waitedMs >= (stuck === 'blank' ? BLANK_MS : LOADING_MS)) return { sight, stuck };
      await sleep(WALL_STEP_MS);
    } else if (hasControls(sight) || shows(sight, INVITATION) || waitedMs >= SPLASH_MS) {
      break;
    } else if (movers(sight, driver.framing.view).length > 1) {
      // It has gone straight into play.
      break;
    }
    await driver.advance(stuck ? 2 * STEP_MS : STEP_MS);
    const next = await driver.settle(STEP_MS);
    if (!isSameScreen(sight, next)) {
      splashes += stuck ? 0 : 1;
      sinceMs = stuck === 'loading' && isLoading(next) ? sinceMs : driver.nowMs;
    }
    sight = isSameScreen(sight, next) ? next : await driver.settle();
    if (driver.nowMs > 4 * LOADING_MS) break;
  }
  return { sight };
}
