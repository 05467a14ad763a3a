/** Scenes are rebuilt often; this keeps a keyboard player's place through it. */
export class FocusKeeper {
  private keyboardInUse = false;

  constructor(private readonly layer: HTMLElement) {
    addEventListener('keydown', () => (this.keyboardInUse = true), true);
    addEventListener('pointerdown', () => (this.keyboardInUse = false), true);
  }

  /** Call before a rebuild, and call what it returns afterwards. */
  remember(sameScene: boolean): () => void {
    const id = sameScene ? document.activeElement?.id : undefined;
    return () => {
      // A text field is wanted however the player came; a focus ring only by keyboard.
      const preferred = this.keyboardInUse ? '[data-preferred]' : 'input[data-preferred]';
      const selector = id ? `#${CSS.escape(id)}` : preferred;
      const target = this.layer.querySelector<HTMLElement>(selector);
      target?.focus({ preventScroll: true });
      if (!id && target instanceof HTMLInputElement) target.select();
    };
  }
}
