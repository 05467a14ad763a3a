import { element } from '../controls/element';
import { viewOf, type View } from './geometry';

/** Watches the screen's size and safe area, as any page on a phone could. Returns their reader. */
export function watchView(onChange: (view: View) => void): () => View {
  const probe = element('div', 'safe-area-probe');
  document.body.append(probe);
  const read = (): View => {
    const style = getComputedStyle(probe);
    return viewOf(innerWidth, innerHeight, {
      top: parseFloat(style.paddingTop),
      right: parseFloat(style.paddingRight),
      bottom: parseFloat(style.paddingBottom),
      left: parseFloat(style.paddingLeft),
    });
  };
  // Two phones can share a size and differ in insets, which fires no resize event.
  for (const box of ['content-box', 'border-box'] as const) {
    new ResizeObserver(() => {
      onChange(read());
    }).observe(probe, { box });
  }
  return read;
}
