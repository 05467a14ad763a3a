import type { Bridge, Notices } from '../../main/bridge/contract';
import type { PanelNotices } from '../../main/bridge/panel';

export const ask: Bridge['ask'] = (name, payload) => window.lilypadBridge.ask(name, payload);

/** Calls `show` with each such notice that differs from the one before. */
export function watch<Name extends keyof PanelNotices>(
  name: Name,
  show: (notice: Notices[Name]) => void,
): void {
  let shown = '';
  window.lilypadBridge.on(name, (notice) => {
    const description = JSON.stringify(notice);
    if (description === shown) return;
    shown = description;
    show(notice);
  });
}
