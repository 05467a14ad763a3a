import type { BrowserWindow, WebContents } from 'electron';
import { EventEmitter } from 'node:events';
import { NO_OVERLAYS, type Overlays } from '../bridge/shell';
import type { Device } from './devices';
import { emulate, startEmulation } from './emulation';
import { drawShell } from './shell';

/** A window that shows any page as one iPhone would, on the display or out of sight. */
export abstract class Screen extends EventEmitter<{ change: []; closed: [] }> {
  readonly page: WebContents;
  private overlays = NO_OVERLAYS;
  private readonly emulating: Promise<void>;

  protected constructor(
    readonly window: BrowserWindow,
    public device: Device,
  ) {
    super();
    this.page = window.webContents;
    this.emulating = startEmulation(this.page).then(() =>
      emulate(this.page, this.device, this.scale),
    );
    // Whoever waits on it hears of a failure; a window closed at once has nobody waiting.
    this.emulating.catch(() => undefined);
    this.page.on('dom-ready', () => void this.whileOpen(() => this.drawShell()));
    window.on('closed', () => this.emit('closed'));
  }

  /** Window pixels per point. */
  abstract get scale(): number;

  /** Pixels per point that the page should draw. */
  abstract get density(): number;

  get minimised(): boolean {
    return this.window.isMinimized();
  }

  load(url: string): Promise<void> {
    return this.whileOpen(() => this.page.loadURL(url));
  }

  /** Becomes another iPhone. The page stays loaded, and only sees its screen change. */
  become(device: Device): Promise<void> {
    this.device = device;
    return this.refit();
  }

  showOverlays(overlays: Overlays): void {
    if (overlays === this.overlays) return;
    this.overlays = overlays;
    void this.whileOpen(() => this.drawShell());
  }

  /** A real click at a point on the screen, which the page gets as a touch. */
  tap({ x, y }: { x: number; y: number }): void {
    const at = { x: Math.round(x * this.scale), y: Math.round(y * this.scale) };
    for (const type of ['mouseDown', 'mouseUp'] as const) {
      this.page.sendInputEvent({ type, ...at, button: 'left', clickCount: 1 });
    }
  }

  close(): void {
    if (!this.window.isDestroyed()) this.window.destroy();
  }

  /** Gives the window the size that the device and scale call for. */
  protected abstract resize(): void;

  protected refit(): Promise<void> {
    this.resize();
    this.emit('change');
    return this.whileOpen(() =>
      Promise.all([emulate(this.page, this.device, this.scale), this.drawShell()]),
    );
  }

  private drawShell(): Promise<void> {
    return drawShell(this.page, this.device, this.overlays);
  }

  /** Work that is cut short by the window closing, or by a newer page, has not failed. */
  private async whileOpen(work: () => Promise<unknown>): Promise<void> {
    try {
      await this.emulating;
      await work();
    } catch (error) {
      const superseded = (error as NodeJS.ErrnoException).code === 'ERR_ABORTED';
      if (!superseded && !this.window.isDestroyed()) console.error(`lilypad: ${String(error)}`);
    }
  }
}
