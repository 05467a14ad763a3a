import path from 'node:path';
import type {
  BuiltInState,
  ClassState,
  ListedDevice,
  PanelState,
  SubmissionState,
} from '../../common/bridge/panel';
import { deviceName, DEVICES, type Device } from '../../common/devices/devices';
import type { BuiltInGame } from '../games/built-in/built-in-game';
import type { Conditions } from '../games/conditions';
import { attemptOf } from '../submissions/class/entry';
import type { Workbench } from '../workbench/workbench';
import type { CheckRun } from './check-run';

function listed(device: Device): ListedDevice {
  const { id, models, width, height, scale } = device;
  return { id, name: deviceName(device), models, width, height, scale };
}

function builtInState({ id: game }: BuiltInGame, conditions: Conditions): BuiltInState {
  const { themes, traffic, volume } = conditions;
  return {
    game,
    themes: themes.all.map(({ id, name }) => ({ id, name })),
    theme: themes.current.id,
    ...traffic,
    intervalFollowsSpeed: conditions.intervalSeconds === undefined,
    volume,
  };
}

/** What the panel shows of the workbench, while it has a phone. */
export function panelState({
  current: group,
  builtIn,
  phone,
  conditions,
}: Workbench): PanelState | undefined {
  if (!group || !phone) return undefined;
  return {
    devices: DEVICES.map(listed),
    open: group.devices.map(listed),
    scale: { actual: phone.scale, wanted: conditions.windowScale, largest: group.largestScale },
    builtIn: builtIn ? builtInState(builtIn, conditions) : null,
    seed: group.game.seed,
    seedKept: conditions.seed !== undefined,
    paused: group.game.paused,
    pace: conditions.pace,
    frame: conditions.frame,
    lowPower: conditions.lowPower,
    overlays: conditions.overlays,
    muted: conditions.muted,
  };
}

function submissionState({
  submissionGroup: group,
  class: open,
}: Workbench): SubmissionState | null {
  if (!group) return null;
  const { title: name, health, problems } = group.game;
  const { failure = null, pages, page = null } = open;
  const attempts = (open.entries[open.index]?.attempts ?? []).map(({ id, label }) => ({
    id,
    name: label,
  }));
  const attempt = open.attempt?.id ?? null;
  const mirrored = group.phones.length > 1;
  return { name, failure, attempts, attempt, pages, page, health, problems, mirrored };
}

export function classState(workbench: Workbench, { verdicts }: CheckRun): ClassState {
  const { entries, index, opening, picked } = workbench.class;
  const { recent } = workbench.conditions.store.data.settings;
  return {
    // With its folder, since many submissions are called the same.
    recent: recent.map((source) => ({
      key: source,
      source,
      name: source.split(path.sep).slice(-2).join('/'),
    })),
    entries: entries.map((entry) => {
      const { key, source, name } = entry;
      const attempt = attemptOf(entry, picked.get(key));
      return { key, source, name, late: attempt.late, verdict: verdicts.get(attempt) };
    }),
    index,
    opening,
    allowNetwork: workbench.conditions.allowNetwork,
    submission: submissionState(workbench),
  };
}
