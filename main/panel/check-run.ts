import { app, shell } from 'electron';
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Refusal } from '../../common/bridge/contract';
import type { CheckState, ListedSubmission } from '../../common/bridge/panel';
import { startCheck, startClassCheck, type RunningCheck } from '../check/check-process';
import type { ClassPlan, StudentResult } from '../check/class-check';
import type { Progress } from '../check/progress';
import { attemptOf, type Attempt } from '../submissions/class/entry';

/** Such as "Lilypad Reports/2026-03-14 09.26.53", in local time. */
function freshFolder(): string {
  const stamp = new Date().toLocaleString('sv-SE').replaceAll(':', '.');
  const dated = path.join(app.getPath('documents'), 'Lilypad Reports', stamp);
  let folder = dated;
  for (let copy = 2; existsSync(folder); copy++) folder = `${dated} (${copy})`;
  return folder;
}

/** The check that the panel starts, one at a time. It goes on if the panel is closed. */
export class CheckRun extends EventEmitter<{ change: [] }> {
  state: CheckState = { status: 'idle' };
  /** By the attempt itself, so that none outlives its class. */
  readonly verdicts = new WeakMap<Attempt, ListedSubmission['verdict']>();
  private folder = '';
  private running: RunningCheck | undefined;

  /** @param subject Named in the verdict, which stays while other submissions come and go. */
  start(flags: string[], subject?: string): void {
    this.run((out, onProgress) => startCheck(flags, out, onProgress), subject);
  }

  startClass(plan: Omit<ClassPlan, 'out'>, subject?: string): void {
    const checked = new Map(
      plan.entries.map((entry) => [entry.key, attemptOf(entry, plan.attempts?.get(entry.key))]),
    );
    const note = ({ key, outcome }: StudentResult): void => {
      const attempt = checked.get(key);
      if (attempt) this.verdicts.set(attempt, outcome.verdict);
      this.emit('change');
    };
    this.run((out, onProgress) => startClassCheck({ ...plan, out }, onProgress, note), subject);
  }

  private run(
    start: (out: string, onProgress: (progress: Progress) => void) => RunningCheck,
    subject?: string,
  ): void {
    if (this.running) return;
    this.folder = freshFolder();
    this.running = start(this.folder, ({ share, label }) =>
      this.become({ status: 'running', share, label }),
    );
    this.become({ status: 'running', share: 0, label: 'Starting' });
    void this.running.finished.then(({ status, message }) => {
      this.running = undefined;
      this.become({ status, message: subject ? `${subject}: ${message}` : message });
    });
  }

  cancel(): void {
    this.running?.cancel();
  }

  async openReport(): Promise<Refusal> {
    const page = path.join(this.folder, 'index.html');
    const fault = this.folder && existsSync(page) ? await shell.openPath(page) : 'It is not there.';
    return fault ? `${page} could not be opened. ${fault}` : null;
  }

  private become(state: CheckState): void {
    this.state = state;
    this.emit('change');
  }
}
