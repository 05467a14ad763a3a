import { part } from './dom';

const KEY_STEP = 5;

/** The one scale of all the pictures. Until the user picks one, it is the largest that shows all. */
export class Zoom {
  private readonly desk = part('desk', HTMLElement);
  private readonly slider = part('zoom', HTMLInputElement);
  private readonly percent = part('percent', HTMLElement);
  private readonly fitButton = part('fit', HTMLButtonElement);
  private fitting = true;

  constructor() {
    this.slider.addEventListener('input', () => this.choose(this.slider.valueAsNumber));
    this.fitButton.addEventListener('click', () => this.fit());
    new ResizeObserver(() => this.refit()).observe(this.desk, { box: 'border-box' });
    addEventListener('keydown', ({ key }) => {
      if (key === '+' || key === '=') this.choose(this.slider.valueAsNumber + KEY_STEP);
      if (key === '-') this.choose(this.slider.valueAsNumber - KEY_STEP);
      if (key === '0') this.fit();
    });
  }

  refit(): void {
    if (this.fitting) this.fit();
  }

  private fit(): void {
    const { desk, slider } = this;
    this.fitting = true;
    for (let percent = Number(slider.max); percent >= Number(slider.min); percent--) {
      this.show(percent);
      if (desk.scrollHeight <= desk.clientHeight) return;
    }
  }

  private choose(percent: number): void {
    this.fitting = false;
    this.show(percent);
  }

  private show(percent: number): void {
    // The slider keeps the value within its limits.
    this.slider.valueAsNumber = percent;
    this.slider.ariaValueText = this.percent.textContent = `${this.slider.value}%`;
    this.fitButton.ariaPressed = String(this.fitting);
    this.desk.style.setProperty('--zoom', String(this.slider.valueAsNumber / 100));
  }
}
