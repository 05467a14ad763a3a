import type { Direction } from '../../../kit/rules/direction';

/** A hop, or null to wait. */
export type Move = Direction | null;

export interface Search<State> {
  /** The moves worth trying, likeliest first. */
  moves(state: State): Move[];
  after(state: State, move: Move): State;
  verdict(state: State): 'reached' | 'lost' | 'open';
  /** States that are alike here after as many moves are tried only once. */
  place(state: State): string;
  mostMoves: number;
}

/** Finds a way for the frog by playing the rules ahead. The check's tours and the tests' bots use it. */
export function findRoute<State>(start: State, search: Search<State>): Move[] | undefined {
  const tried = new Set<string>();
  const explore = (state: State, depth: number): Move[] | undefined => {
    const verdict = search.verdict(state);
    if (verdict !== 'open') return verdict === 'reached' ? [] : undefined;
    const key = `${depth} ${search.place(state)}`;
    if (depth === search.mostMoves || tried.has(key)) return undefined;
    tried.add(key);
    for (const move of search.moves(state)) {
      const rest = explore(search.after(state, move), depth + 1);
      if (rest) return [move, ...rest];
    }
    return undefined;
  };
  return explore(start, 0);
}
