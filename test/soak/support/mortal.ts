import { PhoneDriver } from '../../window/support/phone';
import { until } from '../../window/support/until';

/** Playwright gives up on a page that has died, so this reaches it through its window. */
export function pageIn(window) {
  return {
    evaluate: (work, argument) =>
      window.evaluate(
        ({ webContents }, code) =>
          webContents.isCrashed() || webContents.isLoading()
            ? undefined
            : webContents.mainFrame.executeJavaScript(code),
        `(${work})(${JSON.stringify(argument)})`,
      ),
  };
}

export const outliving = ({ window }) => new PhoneDriver(pageIn(window), window);

export const processOf = ({ window }) =>
  window.evaluate(({ webContents }) => webContents.getOSProcessId());

/** Kills a window's renderer, and returns once the app has noticed. */
export async function kill(driver) {
  await driver.window.evaluate(
    ({ webContents }) =>
      new Promise((gone) => {
        webContents.once('render-process-gone', () => gone());
        process.kill(webContents.getOSProcessId(), 'SIGKILL');
      }),
  );
}

export const says = (app, words) =>
  until(
    () => `“${words}” in: ${app.stderr}`,
    () => app.stderr.includes(words),
  );
