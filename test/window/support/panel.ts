import { launchApp } from './app';
import { until } from './until';

export const SMALL_DISPLAY = { DISPLAY: process.env.LILYPAD_SMALL_DISPLAY };

/** The panel's page, once it is on the display and shows the workbench. */
export async function panelOf(app) {
  const [page] = await app.pages(/panel\.html$/, 1);
  const window = await app.electron.browserWindow(page);
  await page.getByRole('heading', { level: 1, name: /./ }).waitFor();
  await until('the panel to show', () => window.evaluate((window) => window.isVisible()));
  const named = (role) => (name) => page.getByRole(role, { name, exact: true });
  return {
    page,
    window,
    button: named('button'),
    radio: named('radio'),
    field: named('textbox'),
    toggle: named('switch'),
    popUp: named('combobox'),
    tab: (name) => named('tab')(name).click(),
    shows: (text) => page.getByText(text).first().waitFor(),
    async enter(name, text) {
      await this.field(name).fill(text);
      await this.field(name).press('Enter');
    },
  };
}

export async function launchWithPanel(flags = [], env = {}) {
  const app = await launchApp(flags, { env, panel: true });
  const [phone] = await app.phones(1);
  await phone.scene('menu');
  return { app, phone, panel: await panelOf(app) };
}
