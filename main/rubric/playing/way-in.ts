import { isLaptop } from '../../../common/devices/devices';
import { has, isControl, isField, type SeenElement } from '../../../common/sight';
import type { Frame } from '../../../common/trace';
import { isShown } from '../../judge/elements';
import { isSameSize } from '../../judge/rubric/sprites';
import { isSameScreen } from '../../judge/screens';
import { canReach, targetOf, type Action } from '../../play/actions';
import { looksLikeStart, placeIn, tapCandidates, wordsOf } from '../../play/exploring/trials';
import type { Player } from '../player';
import { catchUp, FRAME_MS, keyNamed, lookAway, pause, send } from './inputs';

const ONWARD =
  /(?<![a-z])(accept|submit|next|got it|close|yes|easy|novice|normal|ready|done|confirm|enter|again|restart|retry|replay|reset|new)(?![a-z])|^\s*[×✕x]\s/i;
const SWITCH = /(?<![a-z])(power|on|off|switch|toggle|slider)(?![a-z])/i;
/** These change how a game is judged, or lead away from it. */
const ASIDE =
  /mute|sound|music|audio|volume|strict|help|how|rules|about|info|instruction|ranking|score|contact|github|credit|pause|stop|quit|exit|cancel/i;
const INVITATION =
  /\b(press|hit|tap|click|touch|use)\b.{0,60}\b(start|play|begin|continue|again|restart|launch|serve)/i;
const KEY_WORD =
  /\b(space(?:bar)?|enter|return)\b|(?:press|hit)\W+(?:the\W+)?([a-z])\b(?!\W+key)|\b(key)\b/i;
const NAME = 'samuel';
const MOST_TRIED = 14;
// In game time.
const PATIENCE_MS = { afterTyping: 200, usual: 3500, onNewScreen: 6000 };
const BETWEEN_MS = 600;

/** Inputs at the times that they were made. The same game, loaded afresh, goes the same way. */
export interface TimedInput {
  atMs: number;
  action: Action;
}

export interface Walk {
  /** Whether what was done from this time on has led where it should. */
  hasArrived(sinceMs: number): Promise<boolean> | boolean;
  /** Uses no keys. */
  isByTouch?: boolean;
  /** How long it takes to tell, after an input. */
  patienceMs?: number;
}

interface Option {
  /** Tells it from the others, whatever the screen. */
  key: string;
  actions: Action[];
}

/** What a player would try on this screen, the likeliest first, and how many of those it asks for. */
export function optionsOn(
  player: Player,
  frame: Frame,
  isByTouch = false,
): { options: Option[]; asked: number } {
  const { view } = player;
  const tap = (each: SeenElement): Option => ({
    key: `tap ${each.id} ${each.label ?? ''}`,
    actions: [{ kind: 'tap', target: targetOf(each, frame, view) }],
  });
  const press = (name: string): Option[] =>
    isByTouch ? [] : [{ key: `key ${name.toLowerCase()}`, actions: [keyNamed(name)] }];
  const anywhere: Option = {
    key: 'anywhere',
    actions: [{ kind: 'tap', target: placeIn(frame, view) }],
  };
  const reachable = frame.elements.filter((each) => canReach(each, view));
  const fields = reachable
    .filter((each) => isField(each) && each.label !== NAME)
    .slice(0, 2)
    .map((each): Option => ({
      key: `type ${each.id}`,
      actions: [{ kind: 'type', target: targetOf(each, frame, view), text: NAME }],
    }));

  const isShort = ({ label = '' }: SeenElement): boolean => label.length < 30;
  const tappable = [
    ...new Set([
      ...tapCandidates(frame, view),
      ...reachable.filter(
        (each) =>
          (isControl(each) && !isField(each) && each.width < 3 * each.height + 100) ||
          SWITCH.test(wordsOf(each)),
      ),
    ]),
  ].filter((each) => isShort(each) && (looksLikeStart(each) || !ASIDE.test(wordsOf(each))));
  const starts = tappable.filter(
    (each) => looksLikeStart(each) && !INVITATION.test(each.label ?? ''),
  );
  const onward = tappable.filter(
    (each) => isControl(each) && ONWARD.test(wordsOf(each)) && !starts.includes(each),
  );
  const invited = frame.elements
    .filter((each) => isShown(each) && INVITATION.test(each.label ?? ''))
    .flatMap(({ label = '' }) => {
      const [, named, letter, any] = KEY_WORD.exec(label) ?? [];
      const key = named ?? letter ?? (any && 'Space');
      return key ? press(key) : /tap|click|touch/i.test(label) ? [anywhere] : [];
    });
  // A power switch does nothing until Start is pressed again.
  const thenStart = starts.slice(0, 1).flatMap((each) => tap(each).actions);
  const others = tappable
    .filter(
      (each, at) =>
        !starts.includes(each) &&
        !onward.includes(each) &&
        !has(each, 'link') &&
        tappable.slice(0, at).filter((other) => isSameSize(other, each)).length < 3,
    )
    .sort(
      (a, b) =>
        Number(SWITCH.test(wordsOf(b))) - Number(SWITCH.test(wordsOf(a))) ||
        a.width * a.height - b.width * b.height,
    )
    .map((each) => ({ ...tap(each), actions: [...tap(each).actions, ...thenStart] }));
  const keys = ['Space', 'Enter', 'Up', 'Right'].flatMap(press);
  const asked = [...fields, ...starts.filter(isControl).map(tap), ...invited];
  const [sure, guesses] = [
    others.slice(0, 2).filter(() => thenStart.length > 0),
    others.slice(0, 8),
  ];
  const rest = isLaptop(player.driver.framing.device)
    ? [
        ...onward.map(tap),
        ...starts.map(tap),
        ...sure,
        ...keys.slice(0, 2),
        anywhere,
        ...guesses,
        ...keys.slice(2),
      ]
    : [...onward.map(tap), ...starts.map(tap), ...sure, anywhere, ...guesses, ...keys];
  return { options: [...asked, ...rest], asked: asked.length };
}

/**
 * Tries one thing after another until the game is where it should be.
 * @returns What it did, and whether that worked.
 */
export async function walk(
  player: Player,
  goal: Walk,
  { mustAct = false } = {},
): Promise<{ inputs: TimedInput[]; hasArrived: boolean }> {
  const inputs: TimedInput[] = [];
  let tried = new Set<string>();
  let sinceMs = player.nowMs;
  let screen = await player.look();
  const watch = async (ms: number): Promise<boolean> =>
    (await player.until(() => goal.hasArrived(sinceMs), ms, 5 * FRAME_MS)) !== undefined;
  // A game that asks to be started may be showing a demonstration meanwhile.
  const isAsking = mustAct || optionsOn(player, screen, goal.isByTouch).asked > 0;
  if (!isAsking && (await watch(PATIENCE_MS.onNewScreen))) return { inputs, hasArrived: true };

  const counts = new Map<string, number>();
  for (let tries = 0; tries < MOST_TRIED; tries++) {
    const frame = await player.look();
    if (!isSameScreen(screen, frame)) [screen, tried] = [frame, new Set()];
    const option = optionsOn(player, frame, goal.isByTouch).options.find(
      ({ key }) => !tried.has(key) && (counts.get(key) ?? 0) < 3,
    );
    if (!option) break;
    tried.add(option.key);
    counts.set(option.key, (counts.get(option.key) ?? 0) + 1);
    for (const [at, action] of option.actions.entries()) {
      if (at > 0) await pause(player, BETWEEN_MS);
      inputs.push({ atMs: (sinceMs = player.nowMs), action });
      await send(player, action);
      if (action.kind === 'tap' && action.target.element) await lookAway(player);
    }
    if (option.actions[0]?.kind === 'type') {
      // The button that would not go on without a name may do so now.
      tried = new Set([...tried].filter((key) => key.startsWith('type')));
      await pause(player, PATIENCE_MS.afterTyping);
      continue;
    }
    if (await watch(2 * BETWEEN_MS)) return { inputs, hasArrived: true };
    const now = await player.look();
    const next = optionsOn(player, now, goal.isByTouch);
    const asksAgain = next.options.slice(0, next.asked).some(({ key }) => !counts.has(key));
    const patienceMs = isSameScreen(frame, now)
      ? (goal.patienceMs ?? PATIENCE_MS.usual)
      : PATIENCE_MS.onNewScreen;
    if (await watch(asksAgain ? BETWEEN_MS : patienceMs - 2 * BETWEEN_MS))
      return { inputs, hasArrived: true };
  }
  return { inputs, hasArrived: false };
}

/** Makes the inputs again, in a game that has just been loaded. It is filmed from the last of them. */
export async function retrace(
  player: Player,
  inputs: TimedInput[],
  untilMs: number,
  everyMs = FRAME_MS,
): Promise<void> {
  for (const [at, { atMs, action }] of inputs.entries()) {
    await catchUp(player, atMs);
    if (at === inputs.length - 1) {
      player.film(everyMs);
      await player.look();
    }
    await send(player, action);
    if (action.kind === 'tap' && action.target.element) await lookAway(player);
  }
  if (inputs.length === 0) await catchUp(player, untilMs - FRAME_MS);
  player.film(everyMs);
  await catchUp(player, untilMs);
  await player.look();
}
