import type { Refusal } from '../../common/bridge/contract';
import type { Handlers } from '../page/bridge';
import type { panelRequests } from '../../common/bridge/panel';
import { parseInterval, parseSpeed } from '../cli/seconds';
import { UsageError } from '../../common/usage-error';
import { parseSeed } from '../cli/values';
import { browse, inNameOrder } from '../menu/browse';
import { findDevice, withoutRepeats } from '../../common/devices/names';
import { openSheet, saveScreenshot } from '../sheet';
import { isPageName } from '../submissions/finding/source';
import type { ClassEntry } from '../submissions/class/entry';
import type { Workbench } from '../workbench/workbench';
import type { CheckRun } from './check-run';

type Commands = Omit<Handlers<typeof panelRequests>, 'panel:hello' | 'panel:desk'>;

/** Typed values are read as their flags are, and refused in the same words. */
function refusing(obey: (text: string) => void): (text: string) => Refusal {
  return (text) => {
    try {
      obey(text.trim());
      return null;
    } catch (error: unknown) {
      if (error instanceof UsageError) return error.message;
      throw error;
    }
  };
}

/** A check runs a game as the phones do now. */
function flagsOf({ conditions: { allowNetwork, offline, frame, lowPower } }: Workbench): string[] {
  const switches = {
    '--allow-network': allowNetwork,
    '--offline': offline,
    '--low-power': lowPower,
  };
  return [
    `--frame=${frame}`,
    ...Object.entries(switches).flatMap(([flag, on]) => (on ? flag : [])),
  ];
}

function checkSubmissions(
  workbench: Workbench,
  check: CheckRun,
  entries: readonly ClassEntry[],
): void {
  const [first, ...others] = entries;
  if (!first) return;
  const { allowNetwork, offline, frame, lowPower } = workbench.conditions;
  // Opened alone, one of a class's pages could read its classmates'.
  const sharesFolder = isPageName(first.source) && workbench.class.entries.length > 1;
  if (first.student || others.length > 0 || sharesFolder) {
    const flags = { allowNetwork, offline, frame, lowPower };
    const plan = { entries, flags, attempts: workbench.class.picked };
    check.startClass(plan, others.length === 0 ? first.name : undefined);
  } else check.start([...flagsOf(workbench), '--open', first.source], first.name);
}

function checkCurrent(workbench: Workbench, check: CheckRun): void {
  const {
    builtIn,
    class: { entries, index },
    conditions,
  } = workbench;
  if (!builtIn) checkSubmissions(workbench, check, entries.slice(index, index + 1));
  // The check borrows the user's own themes from this folder, and writes nothing there.
  else
    check.start([
      ...flagsOf(workbench),
      `--theme=${conditions.themes.current.id}`,
      `--data-dir=${conditions.store.folder}`,
    ]);
}

export function panelCommands(workbench: Workbench, check: CheckRun): Commands {
  const { conditions, class: open } = workbench;
  return {
    'panel:devices': (ids) => workbench.showDevices(withoutRepeats(ids.map(findDevice))),
    'panel:size': refusing((text) => workbench.showDevices([findDevice(text)])),
    'panel:game': (game) => workbench.switchGame(game),
    'panel:theme': (id) => conditions.themes.choose(id),
    'panel:speed': refusing((text) => workbench.adjust({ crossingSeconds: parseSpeed(text) })),
    'panel:interval': refusing((text) =>
      workbench.adjust({ intervalSeconds: text ? parseInterval(text) : undefined }),
    ),
    'panel:seed': refusing((text) => {
      workbench.adjust({ seed: text ? parseSeed(text) : undefined });
      workbench.restart();
    }),
    'panel:keep-seed': (kept) =>
      workbench.adjust({ seed: kept ? workbench.game?.seed : undefined }),
    'panel:adjust': (adjustments) => workbench.adjust(adjustments),
    'panel:overlay': ({ name, shown }) =>
      workbench.adjust({ overlays: { ...conditions.overlays, [name]: shown } }),
    'panel:frame': (frame) => workbench.useFrame(frame),
    'panel:low-power': (lowPower) => workbench.adjust({ lowPower }),
    'panel:pause': (paused) => workbench.game?.pause(paused),
    'panel:step': () => workbench.game?.step(),
    'panel:restart': () => workbench.restart(),
    'panel:screenshot': () => saveScreenshot(workbench),
    'panel:sheet': () => openSheet(workbench),
    'panel:start-check': () => checkCurrent(workbench, check),
    'panel:check-all': () => checkSubmissions(workbench, check, open.entries),
    'panel:cancel-check': () => check.cancel(),
    'panel:open-report': () => check.openReport(),
    'panel:browse': (kind) => browse(open, kind),
    'panel:open': (sources) => open.open(inNameOrder(sources)),
    'panel:go-to': (index) => open.goTo(index),
    'panel:page': (page) => open.choosePage(page),
    'panel:attempt': (id) => open.chooseAttempt(id),
    'panel:network': (allowed) => workbench.allowNetwork(allowed),
    'panel:reload': () => workbench.submissionGroup?.game.restart(),
  };
}
