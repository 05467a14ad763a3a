import type { MenuItemConstructorOptions } from 'electron';

export type Item = MenuItemConstructorOptions;

export const SEPARATOR: Item = { type: 'separator' };

export function command(id: string, label: string, run: () => void, accelerator?: string): Item {
  return { id, label, accelerator, click: run };
}

/** A tick, not a radio button: Electron selects the first radio button when none is. */
export function ticked(checked: boolean, item: Item): Item {
  return { ...item, type: 'checkbox', checked };
}
