import { DEVICES, deviceName, neighbour } from '../phone/devices';
import { saveScreenshot } from '../sheet/screenshot';
import type { Workbench } from '../workbench/workbench';
import { gameMenu } from './game-menu';
import { inspectItems } from './inspect-items';
import { command, SEPARATOR, ticked, type Item } from './items';
import { themeMenu } from './theme-menu';

function phoneMenu(workbench: Workbench): Item[] {
  const step = (by: 1 | -1) => (): void => {
    const device = workbench.phone?.device;
    if (device) workbench.switchDevice(neighbour(device, by));
  };
  return [
    ...DEVICES.map((device) =>
      ticked(
        device.id === workbench.phone?.device.id,
        command(device.id, `${deviceName(device)} (${device.width}×${device.height})`, () => {
          workbench.switchDevice(device);
        }),
      ),
    ),
    SEPARATOR,
    command('all-devices', 'All Sizes at Once', () => workbench.showDevices(DEVICES)),
    command('next-device', 'Next iPhone', step(1), 'CmdOrCtrl+]'),
    command('previous-device', 'Previous iPhone', step(-1), 'CmdOrCtrl+['),
    SEPARATOR,
    ...inspectItems(workbench),
  ];
}

/** There are no zoom items, so the zoom keys do nothing. */
export function menuTemplate(
  workbench: Workbench,
  platform: NodeJS.Platform,
  showPanel: () => void,
): Item[] {
  const mac = platform === 'darwin';
  return [
    ...(mac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [
        command(
          'new-phone',
          'New Phone',
          () => {
            workbench.openPhones();
          },
          'CmdOrCtrl+N',
        ),
        command(
          'screenshot',
          'Save Screenshot…',
          () => void saveScreenshot(workbench),
          'CmdOrCtrl+S',
        ),
        command('panel', 'Show Panel', showPanel, 'CmdOrCtrl+Shift+P'),
        SEPARATOR,
        { role: 'close' },
        ...(mac ? [] : [{ role: 'quit' } as const]),
      ],
    },
    { label: '&Phone', submenu: phoneMenu(workbench) },
    { label: '&Game', submenu: gameMenu(workbench) },
    { label: '&Theme', submenu: themeMenu(workbench) },
  ];
}
