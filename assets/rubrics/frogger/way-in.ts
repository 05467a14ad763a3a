import {
  firstTrials,
  isControl,
  isShown,
  perform,
  tapCandidates,
  targetOf,
  wordsOf,
} from 'lilypad/rubric';
import type { Action, Frame, Player, SeenElement, Sight } from 'lilypad/rubric';
import { candidatesOn, isShowing, leaveBy } from './screens.ts';
import { carsAmong } from './traffic.ts';
import { hintIn, invitesTap, saysStart, speaksOfMusic } from './words.ts';

// In game time.
const ENTRANCE_MS = 700;
const FIRST_CAR_MS = 7000;
const ROUND_MS = 20_000;
const MOST_SCREENS = 3;

/** What comes before the menu. */
export interface Lead {
  actions: Action[];
  /** The game starts on the street, and these end its first round. */
  isRound: boolean;
}

export const NO_LEAD: Lead = { actions: [], isRound: false };

const hasCars = ({ tracker, view }: Player): boolean => carsAmong(tracker.all, view).length > 0;

const arrowsAmong = (buttons: SeenElement[]): number =>
  new Set(buttons.flatMap((each) => hintIn(wordsOf(each)) ?? [])).size;

function hasMenuWords(frame: Frame, player: Player): boolean {
  const candidates = candidatesOn(frame, player);
  return candidates.some((each) => saysStart(each) && !/again/i.test(each.label ?? ''));
}

async function pass(player: Player, { actions, isRound }: Lead): Promise<void> {
  if (actions.length === 0) return;
  if (isRound) {
    for (const action of actions) await perform(player, action);
    await player.until((frame) => hasMenuWords(frame, player), ROUND_MS, 250);
  } else {
    await leaveBy(player, actions);
  }
  await player.wait(ENTRANCE_MS);
}

export async function openMenu(player: Player, lead: Lead): Promise<Sight> {
  await player.arrive();
  await pass(player, lead);
  return player.settle(300);
}

/** Follows a way that `findStreet` has found. */
export async function followWay(player: Player, way: Action[]): Promise<void> {
  for (const [index, action] of way.entries()) {
    if (index > 0) await player.wait(ENTRANCE_MS);
    if (action.kind === 'tap') await leaveBy(player, [action]);
    else await perform(player, action);
  }
  player.tracker.forget();
}

/** Whether the screen asks for a name or a tap before play can begin. */
function isAsking({ elements }: Frame): boolean {
  return elements
    .filter(isShown)
    .some(
      (each) => each.role === 'input' || invitesTap(each) || (isControl(each) && saysStart(each)),
    );
}

/**
 * The further actions that lead to a street, if this is the way to one.
 * @param isLikely What was tapped looked like Play, so what it led to is worth some patience.
 */
export async function findStreet(
  player: Player,
  { isLikely }: { isLikely: boolean },
): Promise<Action[] | undefined> {
  const way: Action[] = [];
  for (let screens = 0; screens < MOST_SCREENS; screens++) {
    player.tracker.forget();
    const isIdle = !(await player.until(() => hasCars(player), FIRST_CAR_MS, 200));
    const frame = await player.look();
    const buttons = frame.elements.filter(isControl).length;
    const hasPad = tapCandidates(frame, player.view).length >= 4;
    const isStreet = isIdle ? isLikely && hasPad : isLikely || hasPad;
    const isWaiting = isIdle ? buttons < 4 || isAsking(frame) : buttons !== 4 && isAsking(frame);
    const [onward] = isLikely && isWaiting ? firstTrials(frame, player.view) : [];
    if (!onward || (!(await leaveBy(player, onward)) && !isIdle)) return isStreet ? way : undefined;
    way.push(...onward);
  }
  return undefined;
}

/** Charges across with each button in turn, which wins or loses, and so may bring a menu. */
async function leadThroughRound(player: Player, sight: Sight): Promise<Lead> {
  const isUp = (each: SeenElement): number => Number(hintIn(wordsOf(each)) === 'up');
  const buttons = tapCandidates(sight, player.view).sort((a, b) => isUp(b) - isUp(a));
  const tried = buttons.slice(0, buttons.some(isUp) ? 1 : 4);
  const actions = tried.map((each): Action => ({
    kind: 'tap',
    target: targetOf(each, sight, player.view),
    times: 40,
  }));
  const lead = { actions, isRound: true };
  await pass(player, lead);
  return hasMenuWords(await player.look(), player) ? lead : { ...lead, actions: [] };
}

/** Finds what comes before the menu. The game must be loaded again if anything was tapped for it. */
export async function findLead(player: Player): Promise<Lead> {
  const sight = await openMenu(player, NO_LEAD);
  const candidates = candidatesOn(sight, player);
  const buttons = candidates.filter(isControl).length;
  const mayBeStreet =
    !candidates.some(saysStart) &&
    (arrowsAmong(candidates) >= 3 || (buttons >= 4 && !candidates.some(speaksOfMusic)));
  if (mayBeStreet && (await player.until(() => hasCars(player), FIRST_CAR_MS, 200)))
    return leadThroughRound(player, sight);

  // A title screen has one way on, which leads to a screen with a choice.
  const mayBeTitle = sight.elements.some(invitesTap) || candidates.length <= 2;
  if (!mayBeTitle || buttons > 1 || candidates.some(speaksOfMusic)) return NO_LEAD;
  const lead = { actions: firstTrials(sight, player.view)[0] ?? [], isRound: false };
  await pass(player, lead);
  const frame = await player.look();
  const next = candidatesOn(frame, player);
  const hasLeft = candidates.length === 0 || !isShowing({ sight, candidates }, frame);
  const choices = next.filter(isControl).length;
  if (!hasLeft || choices >= 5) return NO_LEAD;
  if (next.some(saysStart) || next.some(speaksOfMusic)) return lead;
  // Buttons that say neither may as well be the street's.
  const isChoice = [2, 3].includes(choices) && arrowsAmong(next) < 2;
  return isChoice && !(await player.until(() => hasCars(player), FIRST_CAR_MS, 200))
    ? lead
    : NO_LEAD;
}
