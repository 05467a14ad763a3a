// Shows each picture in `--pictures` out of sight at three pixels to the point, and prints how long
// the screenshots of them took, with nothing else counted.
const { app, BrowserWindow, nativeImage } = require('electron');

const SCALE = 3;

async function timeScreenshot(window, file) {
  const page = window.webContents;
  const pixels = nativeImage.createFromPath(file).getSize();
  const [width, height] = [pixels.width, pixels.height].map((side) => Math.round(side / SCALE));
  window.setContentSize(width, height);
  const metrics = { width, height, deviceScaleFactor: SCALE, mobile: false };
  await page.debugger.sendCommand('Emulation.setDeviceMetricsOverride', metrics);
  await page.loadFile(file);
  const began = performance.now();
  await page.debugger.sendCommand('Page.captureScreenshot', { optimizeForSpeed: true });
  return performance.now() - began;
}

app.whenReady().then(async () => {
  const window = new BrowserWindow({ show: false, webPreferences: { offscreen: true } });
  window.webContents.stopPainting();
  await window.loadURL('about:blank');
  window.webContents.debugger.attach();
  let totalMs = 0;
  for (const file of JSON.parse(app.commandLine.getSwitchValue('pictures'))) {
    totalMs += await timeScreenshot(window, file);
  }
  console.log(totalMs);
  app.quit();
});
