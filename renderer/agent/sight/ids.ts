import { isShape } from '../../../common/sight';
import type { Thing } from './thing';

const LONGEST_ID = 40;
/** Only its own font can show it. */
const ICON_FONT_SIGN = /^\p{Private_Use}/u;

/** Gives each thing an id that a person can read, and that lasts as long as the thing does. */
export class Ids {
  private readonly ids = new WeakMap<object, string>();
  private readonly counts = new Map<string, number>();

  of(things: Thing[]): Map<Thing, string> {
    const given = new Map<Thing, string>();
    const taken = new Set<string>();
    const give = (thing: Thing, id: string | undefined): void => {
      if (id === undefined || taken.has(id) || given.has(thing)) return;
      this.ids.set(thing.key, id);
      given.set(thing, id);
      taken.add(id);
    };
    for (const thing of things) give(thing, this.ids.get(thing.key));
    for (const thing of things.toSorted(
      (a, b) => Number(b.role === 'button') - Number(a.role === 'button'),
    )) {
      if (given.has(thing)) continue;
      const stem = stemOf(thing);
      // A menu that is built again has the same buttons, but a new car is another car.
      if (thing.role !== 'sprite') {
        for (let copy = 1; !given.has(thing); copy++)
          give(thing, copy > 1 ? `${stem} (${copy})` : stem);
      }
      while (!given.has(thing)) {
        const count = (this.counts.get(stem) ?? 0) + 1;
        this.counts.set(stem, count);
        give(thing, count > 1 ? `${stem}-${count}` : stem);
      }
    }
    return given;
  }
}

function stemOf(thing: Thing): string {
  const { name, label, picture, role } = thing;
  const art =
    isShape(thing) || ICON_FONT_SIGN.test(picture ?? '') ? undefined : picture?.split('@')[0];
  return (name ?? (label || art) ?? (role === 'sprite' ? 'shape' : role)).slice(0, LONGEST_ID);
}
