/** About −50 dB. */
const QUIETEST = 0.003;
/** 6 dB. */
const JUMP = 2;
const READINGS_REMEMBERED = 3;

/** Finds where sounds begin in a run of peak readings: at a jump above the last few. */
export class Onsets {
  private recent: number[] = [];

  /** Notes a sound that has just begun, so that the rest of its attack is not counted again. */
  began(): void {
    this.recent = [Infinity];
  }

  beginsAt(peak: number): boolean {
    const begins = peak > Math.max(QUIETEST, JUMP * Math.max(...this.recent));
    if (begins) this.began();
    else this.recent = [...this.recent, peak].slice(-READINGS_REMEMBERED);
    return begins;
  }
}
