/** Makes several controls one tab stop, with a pair of arrow keys, Home and End to move within. */
export function rove(controls: HTMLElement[], back: string, forward: string): void {
  controls.forEach((control, index) => {
    control.tabIndex = index === 0 ? 0 : -1;
    control.addEventListener('focus', () => {
      for (const other of controls) other.tabIndex = other === control ? 0 : -1;
    });
    control.addEventListener('keydown', (event) => {
      const to = { [back]: index - 1, [forward]: index + 1, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      controls.at(to % controls.length)?.focus();
    });
  });
}
