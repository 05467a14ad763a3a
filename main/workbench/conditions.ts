import themes from '../../assets/themes.json';
import type { RendererChoice } from '../bridge/contract';
import type { Theme } from '../bridge/theme';
import { NAMED_SPEEDS, trafficAt, type Traffic } from '../bridge/traffic';

/** What holds for every game in this run of the app. */
export class Conditions {
  crossingSeconds: number = NAMED_SPEEDS.medium;
  /** Until one is chosen, the interval follows the speed. */
  intervalSeconds: number | undefined;
  /** Until one is chosen, each game gets a random seed. */
  seed: number | undefined;
  theme = themes[0] as Theme;

  constructor(readonly renderer: RendererChoice) {}

  get traffic(): Traffic {
    return trafficAt(this.crossingSeconds, this.intervalSeconds);
  }
}
