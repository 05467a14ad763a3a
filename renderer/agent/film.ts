import type { Film, Glance } from '../../common/sight';

/** Takes many looks in one answer, and sends each element only when it has changed. */
export class Camera {
  private count = 0;
  private last = new Map<string, number>();

  constructor(
    private readonly advance: (ms: number) => Promise<void>,
    private readonly look: () => Glance,
  ) {}

  /** @param known The `count` of the last film that the asker has. After any other, all is sent. */
  async film(stepsMs: (number | null)[], known: number): Promise<Film> {
    if (known !== this.count) this.last.clear();
    const glances: Film['glances'] = [];
    for (const ms of stepsMs) {
      if (ms !== null) await this.advance(ms);
      const glance = this.look();
      const texts = glance.elements.map((element) => JSON.stringify(element));
      const elements = glance.elements.map((each, at) => this.last.get(texts[at] ?? '') ?? each);
      this.last = new Map(texts.map((text, at) => [text, at]));
      glances.push({ ...glance, elements });
    }
    return { count: ++this.count, glances };
  }
}
