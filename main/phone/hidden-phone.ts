import { BrowserWindow, type WebPreferences } from 'electron';
import type { Device } from './devices';
import { Screen } from './screen';
import { phoneWindowOptions } from './window-options';

/** A phone that draws out of sight, at its device's native pixels. It never takes the focus. */
export class HiddenPhone extends Screen {
  readonly scale = 1;

  constructor(device: Device, preferences: WebPreferences) {
    // Offscreen, because a window that is merely hidden stops drawing.
    const options = phoneWindowOptions(device, { ...preferences, offscreen: true });
    super(new BrowserWindow({ ...options, frame: false, enableLargerThanScreen: true }), device);
    this.page.setAudioMuted(true);
  }

  get density(): number {
    return this.device.scale;
  }

  async screenshot(): Promise<Buffer> {
    const { data } = (await this.page.debugger.sendCommand('Page.captureScreenshot', {
      optimizeForSpeed: true,
    })) as { data: string };
    return Buffer.from(data, 'base64');
  }

  protected resize(): void {
    this.window.setContentSize(this.device.width, this.device.height);
  }
}
