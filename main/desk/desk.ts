import type { BrowserWindow } from 'electron';
import { deskRequests } from '../../common/bridge/desk';
import { USUAL_DEVICE } from '../check/check-submission';
import type { CheckFlags } from '../check/settings';
import type { Flags } from '../cli/flags';
import type { Conditions } from '../games/conditions';
import { readMarkedClass, type MarkedClass } from '../classes/marked-class';
import { OwnPage } from '../page/own-page';
import { mayLoseMarks, openDeskWindow } from './desk-window';
import { LiveGame } from './live-game';
import { deskHandlers } from './requests';
import { Sitting } from './sitting';
import { Start } from './start';

/** The marking desk's window: the start screen, or one class with its phone. */
export class Desk {
  readonly window: BrowserWindow = openDeskWindow();
  readonly start: Start;
  readonly live: LiveGame;
  readonly dataFolder: string;
  sitting: Sitting | undefined;
  private readonly page = new OwnPage(this.window.webContents);

  constructor(
    conditions: Conditions,
    private readonly flags: CheckFlags,
  ) {
    this.dataFolder = conditions.store.folder;
    this.start = new Start(this.dataFolder).on('change', () => {
      if (!this.sitting) this.tellAll();
    });
    const [device = USUAL_DEVICE] = flags.devices ?? [];
    this.live = new LiveGame(
      this.window,
      conditions,
      device,
      () => this.sitting?.isChecking ?? false,
    );
    this.live.on('change', () => this.tellStatus());
    this.page.serve(deskRequests, deskHandlers(this));
    this.page.reviveWhenKilled({
      name: () => 'The marking desk',
      advice: 'Your marks are saved. Choose Mark a Class in the File menu to try again.',
      reload: () => this.page.load('desk.html'),
      abandon: () => this.window.close(),
    });
    this.page.load('desk.html');
    this.window.on('close', (event) => {
      if (!this.mayLeave()) event.preventDefault();
    });
    this.window.on('closed', () => void this.endSitting());
  }

  /** With a download and a rubric it begins at once, and with less it shows the start screen. */
  async obey({
    open,
    rubric,
    gradebook,
  }: Pick<Flags, 'open' | 'rubric' | 'gradebook'>): Promise<void> {
    if (!(await this.leave())) return;
    await this.start.attempt(async () => {
      this.start.gradebook = gradebook;
      if (rubric) this.start.takeRubric(rubric);
      if (open) await this.start.takeDownload(open);
      if (open && rubric) this.sit(await this.start.finish());
    });
  }

  async resume(id: string): Promise<void> {
    if (this.sitting?.state.id === id || !(await this.leave())) return;
    await this.start.attempt(async () => this.sit(await this.start.resume(id)));
  }

  sit(marked: MarkedClass): void {
    if (this.window.isDestroyed()) return;
    const sitting = (this.sitting = new Sitting(marked, this.flags));
    sitting.on('change', () => this.tellStatus());
    sitting.on('checked', (results) => this.page.tell('desk:checked', results));
    sitting.startChecking();
    this.tellAll();
  }

  /** Back to the start screen, unless the grader would rather keep marks that are not saved. */
  async leave(): Promise<boolean> {
    if (!this.mayLeave()) return false;
    const ended = this.endSitting();
    this.tellAll();
    await ended;
    return true;
  }

  /** Another attempt is other work, so the class is read and checked again. */
  async useAttempt(key: string, id: string): Promise<void> {
    const { sitting } = this;
    if (!sitting) return;
    const { entries, saved } = sitting.marked;
    const others = saved.attempts?.filter((each) => each.key !== key) ?? [];
    const isLatest = entries.find((entry) => entry.key === key)?.attempts[0].id === id;
    await sitting.file.set({ attempts: isLatest ? others : [...others, { key, id }] });
    if (!(await this.leave())) return;
    await this.start.attempt(async () =>
      this.sit(await readMarkedClass(sitting.marked, this.dataFolder, sitting.state.id)),
    );
  }

  bringToFront(): void {
    if (this.window.isMinimized()) this.window.restore();
    this.window.show();
  }

  tellAll(): void {
    this.tellStatus();
    if (this.sitting) this.page.tell('desk:class', this.sitting.state);
    else this.page.tell('desk:start', this.start.state);
  }

  private tellStatus(): void {
    const {
      isChecking: checking = false,
      checkedPercent = 0,
      checkTrouble,
      file,
    } = this.sitting ?? {};
    this.page.tell('desk:status', {
      checking,
      checkedPercent,
      checkTrouble,
      unsaved: file?.unsaved,
      phone: this.live.state,
    });
  }

  private mayLeave(): boolean {
    const file = this.sitting?.file;
    return !file || file.save() || mayLoseMarks(this.window, file.unsaved ?? '');
  }

  private async endSitting(): Promise<void> {
    const { sitting } = this;
    this.sitting = undefined;
    this.live.clear();
    await sitting?.close();
  }
}
