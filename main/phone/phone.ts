import { BrowserWindow, screen, type Display, type WebContents } from 'electron';
import { EventEmitter } from 'node:events';
import { BRIDGED_PREFERENCES } from '../app/lockdown';
import type { Rect } from '../bridge/inspection';
import type { Device } from './devices';
import { emulate, startEmulation } from './emulation';
import { fitScale, phoneTitle, scaledSize } from './fit';
import { beside, centredIn, contentRoom, keptInside, windowFrame } from './placement';
import { drawShell } from './shell';

function roomOn(display: Display): Rect {
  return contentRoom(display.workArea, windowFrame(process.platform));
}

/** A fixed portrait window that shows any page as one iPhone would. */
export class Phone extends EventEmitter<{ change: []; closed: [] }> {
  readonly window: BrowserWindow;
  readonly page: WebContents;
  private display: Display;
  private readonly emulating: Promise<void>;

  constructor(
    public device: Device,
    neighbour?: Phone,
  ) {
    super();
    this.display =
      neighbour?.display ?? screen.getDisplayNearestPoint(screen.getCursorScreenPoint());
    const room = roomOn(this.display);
    const size = scaledSize(device, this.scale);
    this.window = new BrowserWindow({
      ...size,
      useContentSize: true,
      show: false,
      resizable: false,
      maximizable: false,
      fullscreenable: false,
      backgroundColor: 'black',
      // The game decides what runs in the background: timers go on, play stops.
      webPreferences: { ...BRIDGED_PREFERENCES, backgroundThrottling: false },
    });
    this.page = this.window.webContents;
    this.frame(
      neighbour ? beside(room, neighbour.window.getContentBounds(), size) : centredIn(room, size),
    );
    this.window.show();
    this.emulating = startEmulation(this.page).then(() => emulate(this.page, device, this.scale));
    this.listen();
  }

  /** Window pixels per point. */
  get scale(): number {
    return fitScale(this.device, roomOn(this.display));
  }

  /** Display pixels per point. */
  get density(): number {
    return this.scale * this.display.scaleFactor;
  }

  load(url: string): Promise<void> {
    return this.whileOpen(() => this.page.loadURL(url));
  }

  /** Becomes another iPhone. The page stays loaded, and only sees its screen change. */
  become(device: Device): Promise<void> {
    this.device = device;
    return this.refit();
  }

  bringToFront(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
    this.window.focus();
  }

  private refit(): Promise<void> {
    const bounds = { ...this.window.getContentBounds(), ...scaledSize(this.device, this.scale) };
    this.frame(keptInside(roomOn(this.display), bounds));
    this.emit('change');
    return this.whileOpen(() =>
      Promise.all([emulate(this.page, this.device, this.scale), drawShell(this.page, this.device)]),
    );
  }

  private frame(bounds: Rect): void {
    this.window.setContentBounds(bounds);
    this.window.setTitle(phoneTitle(this.device, this.scale));
  }

  private readonly followDisplay = (): void => {
    const display = screen.getDisplayMatching(this.window.getBounds());
    const before = { scale: this.scale, density: this.density };
    this.display = display;
    if (this.scale !== before.scale || this.density !== before.density) void this.refit();
  };

  private listen(): void {
    this.page.on('dom-ready', () => void this.whileOpen(() => drawShell(this.page, this.device)));
    this.window.on('page-title-updated', (event) => {
      event.preventDefault();
    });
    // Resizing in mid-drag makes a window jump, but Linux has no event for the end of a move.
    if (process.platform === 'linux') this.window.on('move', this.followDisplay);
    else this.window.on('moved', this.followDisplay);
    this.window.on('minimize', () => this.emit('change'));
    this.window.on('restore', () => this.emit('change'));
    screen.on('display-metrics-changed', this.followDisplay);
    screen.on('display-removed', this.followDisplay);
    this.window.on('closed', () => {
      screen.off('display-metrics-changed', this.followDisplay);
      screen.off('display-removed', this.followDisplay);
      this.emit('closed');
    });
  }

  /** Work that is cut short by the window closing, or by a newer page, has not failed. */
  private async whileOpen(work: () => Promise<unknown>): Promise<void> {
    try {
      await this.emulating;
      await work();
    } catch (error) {
      const superseded = (error as NodeJS.ErrnoException).code === 'ERR_ABORTED';
      if (!superseded && !this.page.isDestroyed()) console.error(`lilypad: ${String(error)}`);
    }
  }
}
