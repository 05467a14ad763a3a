// The least that an Electron app can be: a window the size of an iPhone 17. Ctrl+N opens another.
const { app, BrowserWindow, Menu } = require('electron');
const path = require('node:path');

const page = app.commandLine.getSwitchValue('page');
const renderer = app.commandLine.getSwitchValue('renderer');

if (renderer === 'webgl') {
  app.commandLine.appendSwitch('ignore-gpu-blocklist');
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
}

function open() {
  const window = new BrowserWindow({ width: 402, height: 874, useContentSize: true });
  window.loadFile(path.join(__dirname, `${page}.html`), { hash: renderer });
}

const submenu = [{ label: 'New', accelerator: 'Ctrl+N', click: open }];
Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: 'File', submenu }]));
app.whenReady().then(open);
