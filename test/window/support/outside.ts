import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './app';
import { until } from './until';

export const COVER = '<meta name="viewport" content="width=device-width, viewport-fit=cover">';
export const CONFINED = '<meta name="viewport" content="width=device-width">';

export function folderWith(files, folder = scratchFolder()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

/** The pages of an outside game, once `count` have loaded with this title, in the order of their phones. */
export async function guests(app, title, count = 1) {
  const ids = await until(`${count} pages titled ${title}`, () =>
    app.electron.evaluate(
      ({ webContents }, [title, count]) => {
        const pages = webContents
          .getAllWebContents()
          .filter((page) => page.getTitle() === title && !page.isLoading());
        return pages.length === count && pages.map(({ id }) => id).sort((a, b) => a - b);
      },
      [title, count],
    ),
  );
  return ids.map((id) => ({
    /** Unlike Playwright's `evaluate`, this is no user gesture. */
    run: (script) =>
      app.electron.evaluate(
        ({ webContents }, [id, script]) => webContents.fromId(id).executeJavaScript(script),
        [id, script],
      ),
    /** A page that has loaded drops all input until its first frame is on the display. */
    drawn: () =>
      app.electron.evaluate(async ({ webContents }, id) => {
        const page = webContents.fromId(id);
        const frame = () => page.executeJavaScript('new Promise(requestAnimationFrame)');
        for (let frames = 0; frames < 3; frames++) await frame();
      }, id),
    muted: () =>
      app.electron.evaluate(({ webContents }, id) => webContents.fromId(id).isAudioMuted(), id),
    crash: () =>
      app.electron.evaluate(
        ({ webContents }, id) => webContents.fromId(id).forcefullyCrashRenderer(),
        id,
      ),
    window: () =>
      app.electron.evaluate(
        ({ webContents, BrowserWindow }, id) =>
          BrowserWindow.fromWebContents(webContents.fromId(id)).getContentBounds(),
        id,
      ),
  }));
}
