import {
  artOf,
  isControl,
  isShown,
  looksLikeStart,
  perform,
  shareIn,
  tapCandidates,
  targetOf,
} from 'lilypad/rubric';
import type { Action, Frame, Player, SeenElement, Sight } from 'lilypad/rubric';
import { speaksOfMusic } from './words.ts';

const MOST_TRIED = 10;
/** In game time. */
const LEAVING_MS = 1600;

export function tapOn(element: SeenElement, sight: Sight, player: Player): Action {
  return { kind: 'tap', target: targetOf(element, sight, player.view) };
}

/** A button that is switched off, or that pulses, is seen only as its words. */
export function candidatesOn(sight: Sight, player: Player): SeenElement[] {
  const usual = tapCandidates(sight, player.view);
  const worded = sight.elements.filter(
    (each) =>
      each.role === 'text' &&
      !each.parent &&
      (speaksOfMusic(each) || looksLikeStart(each)) &&
      !usual.some((other) => shareIn(each, other) > 0.5),
  );
  const isHinted = (each: SeenElement): boolean => looksLikeStart(each) || speaksOfMusic(each);
  return [...usual, ...worded]
    .sort((a, b) => Number(isHinted(b)) - Number(isHinted(a)))
    .slice(0, MOST_TRIED);
}

/** Whether a screen is still showing, though one of its buttons may have changed its words. */
export function isShowing(
  { sight, candidates }: { sight: Sight; candidates: SeenElement[] },
  now: Sight,
): boolean {
  const scenes = now.scene.split(' + ');
  if (!sight.scene.split(' + ').every((scene) => scenes.includes(scene))) return false;
  const looks = (each: SeenElement): string => `${each.role} ${each.label ?? artOf(each)}`;
  const remain = candidates.filter((old) =>
    now.elements.some(
      (each) => isShown(each) && looks(each) === looks(old) && shareIn(old, each) > 0.3,
    ),
  );
  const starts = candidates.filter((each) => looksLikeStart(each) && !speaksOfMusic(each));
  if (starts.length > 0)
    return (
      starts.some((each) => remain.includes(each)) ||
      (candidates.length > 2 && remain.length === candidates.length - 1)
    );
  const buttons = candidates.some(isControl) ? candidates.filter(isControl) : candidates;
  return buttons.filter((each) => remain.includes(each)).length >= buttons.length / 2;
}

/** Does it, and says whether another screen came. */
export async function leaveBy(player: Player, actions: Action[]): Promise<boolean> {
  const sight = await player.look();
  const screen = { sight, candidates: candidatesOn(sight, player) };
  for (const action of actions) await perform(player, action);
  const hasLeft = (frame: Frame): boolean =>
    screen.candidates.length === 0 || !isShowing(screen, frame);
  return (await player.until(hasLeft, LEAVING_MS)) !== undefined;
}
