import { createHash } from 'node:crypto';
import type { Observation } from '../../judge/rules';
import { recognise } from '../../judge/screens';
import { perform, targetOf, type Action } from '../actions';
import type { Driver } from '../driver';
import type { Fresh } from '../fresh';
import type { GameScreen } from './explore';
import { goTo } from './follow';
import { placeIn, swipesOn, tapCandidates } from './trials';

const KEYS = ['ArrowUp', 'ArrowLeft', ' ', 'ArrowRight', 'Enter', 'w', 'a', 'ArrowDown', 'd'];
const PLACES = [
  [0.5, 0.5],
  [0.5, 0.15],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.85],
] as const;
const TURNS = 16;
const TURN_MS = 320;
/** How long a screen may take to give way to the next. */
const LEAVING_TURNS = 4;
/** Keys and swipes both scroll a page, and that is no answer from the game. */
const HOLD_STILL = `document.documentElement.style.overflow = 'hidden'`;

interface Turn {
  /** Stands for all that the game shows. */
  shown: string;
  screen: GameScreen | undefined;
}

type Hand = 'nothing' | 'keys' | 'finger';

async function actionsOf(hand: Hand, driver: Driver, { exits }: GameScreen): Promise<Action[]> {
  if (hand !== 'finger') return hand === 'keys' ? KEYS.map((key) => ({ kind: 'key', key })) : [];
  const sight = await driver.look();
  const { view } = driver.framing;
  const buttons = tapCandidates(sight, view).filter(
    ({ role, id }) => role === 'button' && !exits.includes(id),
  );
  const targets = [
    ...PLACES.map(([x, y]) => placeIn(sight, view, x, y)),
    ...buttons.map((each) => targetOf(each, sight, view)),
  ];
  return [...swipesOn(sight, view), ...targets.map((target): Action => ({ kind: 'tap', target }))];
}

/** What the game shows after each turn. One seed gives one story, so any difference is the input's. */
async function story(driver: Driver, actions: Action[], screens: GameScreen[]): Promise<Turn[]> {
  // With more buttons than turns, one that was not tried might be the one that answers.
  if (actions.length > TURNS) return [];
  await driver.phone.page.evaluate(HOLD_STILL);
  const turns: Turn[] = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const endMs = driver.nowMs + TURN_MS;
    const action = actions[turn];
    if (action) await perform(driver, action);
    await driver.advance(Math.max(0, endMs - driver.nowMs));
    const sight = await driver.look();
    const hash = createHash('sha256');
    for (const { x, y, label, picture, state } of sight.elements)
      hash.update(JSON.stringify([Math.round(x), Math.round(y), label, picture, state]));
    if (turn === TURNS - 1 && sight.unseen.length > 0) hash.update((await driver.picture()).png);
    turns.push({ shown: hash.digest('hex'), screen: recognise(screens, sight) });
  }
  return turns;
}

/** The turn at which one story parts from another, or -1. */
const parting = (from: Turn[], other: Turn[]): number =>
  from.findIndex(({ shown }, turn) => shown !== other[turn]?.shown);

/** Plays one screen with nothing, with keys and with a finger, and compares what comes of each. */
export async function observeKeyboardOnly(
  fresh: Fresh,
  screen: GameScreen,
  screens: GameScreen[],
): Promise<Observation[]> {
  const play = (hand: Hand, { atOnce } = { atOnce: false }): Promise<Turn[]> =>
    fresh({}, async (driver) => {
      await goTo(driver, atOnce ? { ...screen, path: screen.path.slice(0, -1) } : screen);
      if (atOnce) for (const action of screen.path.at(-1) ?? []) await perform(driver, action);
      return story(driver, await actionsOf(hand, driver, screen), screens);
    });

  const untouched = await play('nothing');
  if (parting(untouched, await play('finger')) >= 0) return [];
  const typed = await play('keys');
  const answeredAt = parting(untouched, typed);
  if (answeredAt < 0) return [];
  const isShortcut = typed
    .slice(answeredAt, answeredAt + LEAVING_TURNS)
    .some(
      (turn, after) =>
        turn.screen && ![screen, untouched[answeredAt + after]?.screen].includes(turn.screen),
    );
  if (isShortcut && screen.exits.length > 0) return [];
  // Some games are lost before their screen has settled, and take no more taps after that.
  if (screen.path.length > 0) {
    const [early, tapped] = [
      await play('nothing', { atOnce: true }),
      await play('finger', { atOnce: true }),
    ];
    if (parting(early, tapped) >= 0) return [];
  }
  const message = `"${screen.name}" answers keys, and no tap or swipe. An iPhone has no keys, so it cannot be played there. Add buttons, or listen for pointer events.`;
  return [{ rule: 'keyboard-only', message }];
}
