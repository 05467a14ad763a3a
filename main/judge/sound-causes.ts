import { groupBy } from '../../common/group-by';
import { areaOf } from '../../common/rects';
import { isControl } from '../../common/sight';
import { SYNTHESISED, type LoggedSound } from '../../common/sounds';
import { frameAt, type Trace } from '../../common/trace';
import { elementAt, isLoose } from './elements';

/** A sound that begins this soon after a finger comes down is its answer. */
const ANSWER_MS = 160;

/** A file, or the notes that one thing set off. */
export interface CausedSound {
  name: string;
  /** Such as 'a tap on "Play"'. */
  cause: string;
  parts: [LoggedSound, ...LoggedSound[]];
}

function inputBefore(trace: Trace, ms: number): string | undefined {
  const { moves, view } = trace;
  const index = moves.findLastIndex(({ kind, atMs }) => kind !== 'scroll' && atMs <= ms);
  const [before, move, after] = [moves[index - 1], moves[index], moves[index + 1]];
  if (!move || ms - move.atMs > ANSWER_MS) return undefined;
  if (move.kind === 'key') return `pressing ${move.key === ' ' ? 'Space' : move.key}`;
  if (move.kind !== 'touch') return move.kind === 'type' ? 'typing' : 'moving the mouse';
  const [point, next] = move.points;
  if (!point || next) return 'a swipe';
  // A button below the screen is scrolled to, tapped, and scrolled back.
  const backPt = before?.kind === 'scroll' && after?.kind === 'scroll' ? after.byPt : 0;
  const tappable = frameAt(trace, move.atMs)?.elements.filter(
    (each) => isControl(each) || (isLoose(each) && areaOf(each) < areaOf(view) / 4),
  );
  const element = elementAt({ x: point.x, y: point.y - backPt }, tappable ?? []);
  return `a tap on ${element ? `"${element.label ?? element.id}"` : 'the screen'}`;
}

/** Notes that come from no file are told apart by what set them off, so a tune is one sound. */
export function withCauses(sounds: LoggedSound[], trace: Trace, screen: string): CausedSound[] {
  const causeOf = ({ at }: LoggedSound): string =>
    inputBefore(trace, at) ?? `the game itself, on ${screen}`;
  return groupBy(sounds, (each) => (each.name === SYNTHESISED ? causeOf(each) : each.name)).map(
    (alike) => {
      const [first] = alike;
      const parts: CausedSound['parts'] = first.name === SYNTHESISED ? alike : [first];
      return { name: first.name, cause: causeOf(first), parts };
    },
  );
}

/** Whether a report that has `known` would gain nothing from `sound`. */
export function repeats(sound: CausedSound, known: CausedSound): boolean {
  if (sound.name !== SYNTHESISED) return sound.name === known.name;
  return sound.cause === known.cause || sound.parts[0].signature === known.parts[0].signature;
}
