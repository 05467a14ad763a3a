import { GAMES } from '../bridge/games';
import type { ListedDevice, PanelState } from '../bridge/panel';
import { type Device, deviceName, DEVICES } from '../phone/devices';
import type { Workbench } from '../workbench/workbench';

function listed(device: Device): ListedDevice {
  const { id, models, width, height, scale } = device;
  return { id, name: deviceName(device), models, width, height, scale };
}

/** What the panel shows of the workbench, while it has a phone. */
export function panelState({ current, phone, conditions }: Workbench): PanelState | undefined {
  if (!current || !phone) return undefined;
  const { match, group } = current;
  const { themes, overlays, volume, muted } = conditions;
  return {
    devices: DEVICES.map(listed),
    open: group.devices.map(listed),
    scale: { actual: phone.scale, wanted: conditions.windowScale, largest: group.largestScale },
    game: match?.game ?? GAMES[0].id,
    themes: themes.all.map(({ id, name }) => ({ id, name })),
    theme: themes.current.id,
    ...conditions.traffic,
    intervalFollowsSpeed: conditions.intervalSeconds === undefined,
    seed: match?.seed ?? 0,
    seedKept: conditions.seed !== undefined,
    paused: match?.paused ?? false,
    overlays,
    volume,
    muted,
  };
}
