import type { Problem } from '../../../common/problems';
import { SYNTHESISED, type LoggedSound } from '../../../common/sounds';
import { fingerprint, likeness } from '../../judge/fingerprint';
import { begunIn, nameOfSound, silence } from '../../judge/rubric/sound-claims';
import { recordAlone, type Take } from '../../play/clips';
import type { Player } from '../player';
import { proposalOf, type Evidence, type Proposal } from '../proposal';

/** Two recordings this alike are one sound. Down to the second figure, only an ear can tell. */
const ALIKE = { surely: 0.99, perhaps: 0.955 };
const SAME_LENGTH_SHARE = 0.75;
/** Sounds that answer like events keep the same delay, to about a frame and a half. */
const BEAT_SLACK_MS = 26;

/** What a game plays for one event: a file, or a few notes. */
export interface Cue {
  /** For a sentence. */
  name: string;
  sounds: LoggedSound[];
  take: Take;
}

/** Records these sounds alone. Call it before the page that played them has gone. */
export async function cueOf(player: Player, sounds: LoggedSound[]): Promise<Cue | undefined> {
  const [first] = sounds;
  if (!first) return undefined;
  return { name: nameOfSound(first), sounds, take: await recordAlone(player.driver, sounds) };
}

/** For each event, the sounds that begin after it at the delay that fits the most events. */
export function answersTo(
  eventsMs: number[],
  sounds: LoggedSound[],
  withinMs: number,
): LoggedSound[][] {
  const delays = eventsMs.flatMap((ms) =>
    begunIn(sounds, ms, ms + withinMs).map(({ at }) => at - ms),
  );
  const at = (delay: number): LoggedSound[][] =>
    eventsMs.map((ms) => begunIn(sounds, ms + delay - BEAT_SLACK_MS, ms + delay + BEAT_SLACK_MS));
  const score = (answers: LoggedSound[][]): number => answers.filter(({ length }) => length).length;
  const [best] = [...new Set(delays.map(Math.round))]
    .sort((a, b) => a - b)
    .map(at)
    .sort((a, b) => score(b) - score(a));
  return best ?? eventsMs.map(() => []);
}

export function compareCues(a: Cue, b: Cue): 'same' | 'close' | 'different' {
  const signatures = ({ sounds }: Cue): string =>
    [...new Set(sounds.map(({ signature }) => signature))].sort().join('\n');
  if (signatures(a) === signatures(b)) return 'same';
  const lengths = [a, b].map(({ take }) => take.samples.length);
  const isAsLong = Math.min(...lengths) >= SAME_LENGTH_SHARE * Math.max(...lengths);
  const [first, second] = [a, b].map(({ take }) => fingerprint(take.samples, take.sampleRate));
  const share = first && second && isAsLong ? likeness(first, second) : 0;
  const isFile = ({ sounds }: Cue): boolean => sounds.every(({ name }) => name !== SYNTHESISED);
  if (share >= ALIKE.surely && isFile(a) && isFile(b)) return 'same';
  // A signature ends with the rate, so this is one piece of one file at two pitches.
  const piece = (cue: Cue): string => signatures(cue).replace(/,[^,]*$/gm, '');
  return share >= ALIKE.perhaps || (isFile(a) && piece(a) === piece(b)) ? 'close' : 'different';
}

/** A silence counts against a game, unless Lilypad kept a sound from it. */
export function judgeSilence(
  why: string,
  problems: readonly Problem[],
  ...evidence: (Evidence | undefined)[]
): Proposal {
  return proposalOf(silence(why, problems), ...evidence);
}
