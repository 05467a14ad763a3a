export interface Score {
  /** Tells this game's row from an equal one, and keeps a score from being recorded twice. */
  id: string;
  name: string;
  score: number;
}

export interface Preferences {
  music: boolean;
  effects: boolean;
  /** The player's name as last entered. */
  name: string;
}

/** What is kept for one game. No game sees another's. */
export interface SavedGame extends Preferences {
  /** Best first. */
  scores: Score[];
}

export const UNPLAYED: SavedGame = { music: true, effects: true, name: '', scores: [] };

export const SCORES_KEPT = 5;

/** Among equal scores the earlier ranks first, and a score of 0 is not listed. */
export function withScore(scores: readonly Score[], added: Score): Score[] {
  const listed = added.score <= 0 || scores.some(({ id }) => id === added.id);
  return (listed ? scores : [...scores, added])
    .toSorted((a, b) => b.score - a.score)
    .slice(0, SCORES_KEPT);
}
