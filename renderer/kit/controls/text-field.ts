import { Field, type FieldSpec } from './field';

export interface TextFieldSpec extends FieldSpec {
  fontSize: number;
  placeholder?: string;
  /** Takes the focus when the scene opens. */
  preferred?: boolean;
  /** Edits what was typed, to hold it to a limit. */
  restrict?(text: string): string;
  /** Turns the text into the value to send; undefined while it is not yet one. */
  parse?(text: string): string | undefined;
  onChange(value: string): void;
  onEnter?(): void;
}

export class TextField extends Field {
  constructor(spec: TextFieldSpec) {
    super(spec, 'text-field');
    const { node } = this;
    Object.assign(node, { dir: 'auto', autocomplete: 'off', placeholder: spec.placeholder ?? '' });
    node.style.fontSize = `${spec.fontSize}px`;
    node.toggleAttribute('data-preferred', spec.preferred ?? false);

    const commit = (): void => {
      const text = spec.restrict?.(node.value) ?? node.value;
      if (text !== node.value) node.value = text;
      const value = spec.parse ? spec.parse(text) : text;
      if (value !== undefined) spec.onChange(this.sending(value));
    };
    // Touching the text while an input method composes it would break the composition.
    node.addEventListener('input', (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) commit();
    });
    node.addEventListener('compositionend', commit);
    node.addEventListener('blur', () => this.revert());
    node.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && !event.isComposing && !event.repeat) spec.onEnter?.();
    });
  }
}
