import { Field, type FieldSpec } from './field';

export interface SliderSpec extends FieldSpec {
  max: number;
  onChange(value: number): void;
}

export class Slider extends Field {
  constructor(spec: SliderSpec) {
    super(spec, 'slider');
    Object.assign(this.node, { type: 'range', min: 0, max: spec.max });
    this.node.addEventListener('input', () => {
      spec.onChange(Number(this.sending(this.node.value)));
    });
  }

  /** Colours the track from left to right, and the thumb. */
  paint(track: string[], thumb: string): void {
    this.node.style.setProperty('--track', `linear-gradient(to right, ${track.join()})`);
    this.node.style.setProperty('--thumb', thumb);
  }
}
