import { app } from 'electron';
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { readProgress, type Progress } from './progress';

export interface CheckResult {
  status: 'passed' | 'failed' | 'cancelled' | 'error';
  message: string;
}

export interface RunningCheck {
  cancel(): void;
  finished: Promise<CheckResult>;
}

/** Runs `--check` as a process of its own, so that nothing in it can disturb the open phones. */
export function startCheck(
  flags: string[],
  out: string,
  onProgress: (progress: Progress) => void,
): RunningCheck {
  const launcher = [
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
  ];
  const child = spawn(process.execPath, [...launcher, '--check', `--out=${out}`, ...flags], {
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  let cancelled = false;
  let verdict: string | undefined;
  let complaint = 'The check ended unexpectedly.';
  createInterface(child.stdout).on('line', (line) => (verdict ??= line || undefined));
  createInterface(child.stderr).on('line', (line) => {
    const progress = readProgress(line);
    if (progress) onProgress(progress);
    else complaint = /^lilypad: (.*)/.exec(line)?.[1] ?? complaint;
  });

  return {
    cancel() {
      cancelled = true;
      child.kill();
    },
    finished: new Promise((resolve) => {
      child.on('error', ({ message }) => resolve({ status: 'error', message }));
      child.on('close', (status) => {
        if (cancelled) resolve({ status: 'cancelled', message: 'Cancelled.' });
        else if (verdict === undefined) resolve({ status: 'error', message: complaint });
        else resolve({ status: status === 0 ? 'passed' : 'failed', message: verdict });
      });
    }),
  };
}
