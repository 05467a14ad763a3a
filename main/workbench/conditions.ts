import type { RendererChoice } from '../bridge/contract';
import { NAMED_SPEEDS, trafficAt, type Traffic } from '../bridge/traffic';
import type { Store } from '../storage/store';
import { Themes } from '../themes/themes';

/** What holds for every game in this run of the app. */
export class Conditions {
  crossingSeconds: number = NAMED_SPEEDS.medium;
  /** Until one is chosen, the interval follows the speed. */
  intervalSeconds: number | undefined;
  /** Until one is chosen, each game gets a random seed. */
  seed: number | undefined;
  readonly themes: Themes;

  constructor(
    readonly renderer: RendererChoice,
    readonly store: Store,
  ) {
    this.themes = new Themes(store);
  }

  get traffic(): Traffic {
    return trafficAt(this.crossingSeconds, this.intervalSeconds);
  }
}
