import { sequence } from '../../../renderer/kit/rules/random';
import { SEED } from './plan';

/** The same choices for the same seed. */
export class Dice {
  fraction = sequence(SEED);

  below(limit) {
    return Math.floor(this.fraction() * limit);
  }

  pick(items) {
    return items[this.below(items.length)];
  }
}
