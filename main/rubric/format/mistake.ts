/** The keys and list positions that lead from the top of a rubric to one of its parts. */
export type Place = PropertyKey[];

export interface Mistake {
  at: Place;
  message: string;
}

/** A mistake for each of these that is a message. */
export function mistakesAt(at: Place, ...messages: (string | false | undefined)[]): Mistake[] {
  return messages.flatMap((message) => (message ? { at, message } : []));
}
