import { contextBridge, ipcRenderer } from 'electron';
import { noticeChannel, REQUEST_CHANNEL } from './channels';
import type { Bridge, Notices } from './contract';

const bridge: Bridge = {
  ask: (name, payload) => ipcRenderer.invoke(REQUEST_CHANNEL, name, payload),
  on: (name, listener) => {
    // The IPC event stays here: it would hand the page a way to send on any channel.
    ipcRenderer.on(noticeChannel(name), (_event, notice: Notices[typeof name]) => {
      listener(notice);
    });
  },
};

contextBridge.exposeInMainWorld('lilypadBridge', bridge);
