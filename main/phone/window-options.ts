import type { BrowserWindowConstructorOptions, WebPreferences } from 'electron';
import type { Size } from './devices';

export function phoneWindowOptions(
  size: Size,
  preferences: WebPreferences,
): BrowserWindowConstructorOptions {
  return {
    width: size.width,
    height: size.height,
    useContentSize: true,
    show: false,
    resizable: false,
    maximizable: false,
    fullscreenable: false,
    // A click on a phone in the background is a tap too, as it is on Windows and Linux.
    acceptFirstMouse: true,
    backgroundColor: 'black',
    // The game decides what runs in the background: timers go on, play stops.
    webPreferences: { ...preferences, backgroundThrottling: false },
  };
}
