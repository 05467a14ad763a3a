import type { Moment } from './match';

/** With more followers than this, frames are shared less often, so that the leader keeps its pace. */
const FEW_FOLLOWERS = 3;
const CROWD_FRAME_MS = 45;

/** Decides when a leader shares a frame, and holds the events that have happened since the last. */
export class Broadcast<State, Event> {
  private events: Event[] = [];
  private shared: Moment<State> | undefined;

  constructor(private readonly send: (moment: Moment<State>, events: Event[]) => void) {}

  /** Makes the next frame go out even if nothing has changed. */
  repeat(): void {
    this.shared = undefined;
  }

  /** @param last No frame will follow for now, so this one must not be held back. */
  offer(
    moment: Moment<State>,
    events: Event[],
    { followers, last }: { followers: number; last: boolean },
  ): void {
    if (followers === 0 || moment === this.shared) return;
    this.events.push(...events);
    const sinceMs = moment.timeMs - (this.shared?.timeMs ?? -Infinity);
    const due = followers <= FEW_FOLLOWERS || sinceMs >= CROWD_FRAME_MS;
    if (!due && !last && moment.scene === this.shared?.scene) return;
    this.shared = moment;
    this.send(moment, this.events.splice(0));
  }
}
