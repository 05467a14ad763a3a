import type { Glance, SeenElement } from '../../common/sight';
import type { Page } from '../page/page';
import { PageTrouble } from '../page/trouble';
import { checked, film } from './answers';

/** Makes whole looks of the agent's films, which hold only what has changed. */
export class FilmReader {
  private count = -1;
  private last: SeenElement[] = [];

  constructor(private readonly page: Page) {}

  /** Lets each of these times pass, and looks after each. @throws PageTrouble */
  async read(stepsMs: (number | null)[]): Promise<Glance[]> {
    const known = this.count;
    // If the page leaves, the next one must send everything.
    this.count = -1;
    const { count, glances } = checked(film, await this.page.ask('film', stepsMs, known));
    if (glances.length !== stepsMs.length) throw garbled();
    this.count = count;
    return glances.map((glance) => {
      this.last = glance.elements.map((each) => {
        const element = typeof each === 'number' ? this.last[each] : each;
        if (!element) throw garbled();
        return element;
      });
      return { ...glance, elements: this.last };
    });
  }
}

function garbled(): PageTrouble {
  return new PageTrouble('garbled', 'The page could not be read (its frames are not valid).');
}
