import { BrowserWindow, dialog, nativeTheme, screen } from 'electron';
import { BRIDGED_PREFERENCES } from '../page/lockdown';
import { centredIn } from '../phone/placement';
import { roomOn } from '../phone/window-phone';

const LARGEST = { width: 1560, height: 980 };
/** Room for the laptop's screen at its full size, between the class and the marks. */
const WIDEST = 2140;
const SMALLEST = { minWidth: 980, minHeight: 560 };
/** The page's own, so that nothing flashes before it is drawn. */
const BACKGROUNDS = { light: '#f4f5f4', dark: '#212423' };

/** As large as the display allows, up to what is comfortable to read. */
export function openDeskWindow(): BrowserWindow {
  const room = roomOn(screen.getDisplayNearestPoint(screen.getCursorScreenPoint()), true);
  const bounds = centredIn(room, {
    width: Math.min(room.width, LARGEST.width),
    height: Math.min(room.height, LARGEST.height),
  });
  const window = new BrowserWindow({
    ...bounds,
    ...SMALLEST,
    title: 'Lilypad',
    useContentSize: true,
    // Hidden rather than removed, so that the menu's keys still work.
    autoHideMenuBar: true,
    backgroundColor: BACKGROUNDS[nativeTheme.shouldUseDarkColors ? 'dark' : 'light'],
    webPreferences: BRIDGED_PREFERENCES,
  });
  window.setContentBounds(bounds);
  return window;
}

/** A laptop's screen needs more width than a phone. A window that the grader has resized is left alone. */
export function widenForLaptop(window: BrowserWindow): void {
  const bounds = window.getContentBounds();
  if (bounds.width !== LARGEST.width) return;
  const room = roomOn(screen.getDisplayMatching(bounds), true);
  const width = Math.min(room.width, WIDEST);
  if (width > bounds.width)
    window.setContentBounds(centredIn(room, { width, height: bounds.height }));
}

/** Asks before marks that are only in memory are let go. */
export function mayLoseMarks(window: BrowserWindow, cause: string): boolean {
  const choice = dialog.showMessageBoxSync(window, {
    type: 'warning',
    message: 'Your latest marks are not saved.',
    detail: `They could not be written, because ${cause}. Lilypad saves them as soon as it can. Until then you can export them to another disk.`,
    buttons: ['Keep the Class Open', 'Lose Them'],
    defaultId: 0,
    cancelId: 0,
  });
  return choice === 1;
}
