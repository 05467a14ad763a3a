import { EventEmitter } from 'node:events';
import { rmSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { DeskNotices, OpenedClass } from '../../common/bridge/desk';
import { UsageError } from '../../common/usage-error';
import { ClassCheck, type StudentResult } from '../check/class-check';
import type { CheckFlags } from '../check/settings';
import { attemptOf, type Attempt } from '../submissions/class/entry';
import { checkedStudents, pickedAttempts, type MarkedClass } from '../classes/marked-class';
import { MarksFile } from '../classes/marks-file';
import { KeptProposals, proposalsIn } from '../classes/proposals';
import { causeOf } from '../storage/failures';

/** Results that come together, as reused ones do, are passed on together. */
const GATHER_MS = 50;

interface Events {
  /** The check or the saving has begun, ended or failed. */
  change: [];
  checked: [DeskNotices['desk:checked']];
}

/** One class at the desk: its marks, and the check that runs ahead of the grader. */
export class Sitting extends EventEmitter<Events> {
  readonly file: MarksFile;
  checkTrouble: string | undefined;
  checkedPercent = 0;
  private check: ClassCheck | undefined;
  private readonly kept: KeptProposals;
  private gathered: DeskNotices['desk:checked'] = [];
  private taking: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly opened: MarkedClass,
    private readonly flags: CheckFlags,
  ) {
    super();
    this.file = new MarksFile(opened.folder, opened.saved, opened.isFromBackup);
    this.file.on('trouble', () => this.emit('change'));
    this.file.backUp();
    this.kept = new KeptProposals(opened.folder, opened.rubric.fingerprint);
  }

  /** As it stands now. */
  get marked(): MarkedClass {
    return { ...this.opened, saved: this.file.data };
  }

  get isChecking(): boolean {
    return this.check !== undefined;
  }

  get state(): OpenedClass {
    const { name, rubric, students, edits, place } = this.file.data;
    const { folder, notices } = this.opened;
    const marks = { students, edits };
    return {
      id: path.basename(folder),
      name,
      rubric,
      students: checkedStudents(this.opened),
      marks,
      place,
      notices,
    };
  }

  attemptOf(key: string): Attempt | undefined {
    const entry = this.opened.entries.find((each) => each.key === key);
    return entry && attemptOf(entry, pickedAttempts(this.file.data).get(key));
  }

  /** @param afresh Throw away the reports, which may be what stopped it. The proposals stay. */
  startChecking({ afresh = false } = {}): void {
    if (this.check) return;
    const { entries, folder, rubric } = this.opened;
    const out = path.join(folder, 'check');
    if (afresh) rmSync(out, { recursive: true, force: true });
    const attempts = pickedAttempts(this.file.data);
    const check = new ClassCheck({
      entries,
      out,
      flags: this.flags,
      rubric,
      attempts,
      inBackground: true,
    });
    // One at a time, since a class of hundreds that is reused would open hundreds of files.
    check.on('result', (result) => {
      this.taking = this.taking.then(() => this.take(result));
    });
    check.on('progress', ({ share }) => {
      const before = this.checkedPercent;
      this.checkedPercent = Math.floor(100 * share);
      if (this.checkedPercent !== before) this.emit('change');
    });
    void check.finished
      .catch((error: unknown) => (this.checkTrouble = `${causeOf(error)}.`.replace(/\.\.$/, '.')))
      .then(() => this.taking)
      .then(() => {
        this.check = undefined;
        this.emit('change');
      });
    this.check = check;
    this.checkTrouble = undefined;
    this.prefer(this.file.data.place?.key ?? '');
    this.emit('change');
  }

  /** Has the check go on from this student. */
  prefer(key: string): void {
    this.check?.prefer(key);
  }

  /** One of the files that the check gave as a student's evidence. @throws UsageError */
  async evidence(key: string, file: string | undefined): Promise<Buffer> {
    const { folder = '', checked } = this.opened.proposals.get(key) ?? {};
    if (file === undefined || !checked?.lines.some(({ evidence }) => evidence.includes(file)))
      throw new UsageError('There is no such evidence.');
    return readFile(path.join(folder, file)).catch(() => {
      throw new UsageError('This evidence is gone until the game has been checked again.');
    });
  }

  /** Settles once the check has let go of its folder. */
  async close(): Promise<void> {
    this.removeAllListeners();
    this.file.close();
    this.check?.cancel();
    await this.check?.finished.catch(() => undefined);
  }

  private async take({ key, folder, fingerprint, isReused }: StudentResult): Promise<void> {
    const { students, proposals } = this.opened;
    const student = students.find((each) => each.key === key);
    if (!student || (isReused && proposals.get(key)?.folder === folder)) return;
    const found = await proposalsIn(folder).catch(() => undefined);
    if (!found) return;
    proposals.set(key, found);
    if (this.gathered.push({ key, checked: found.checked }) === 1)
      setTimeout(() => this.emit('checked', this.gathered.splice(0)), GATHER_MS);
    // Files that have changed since the class was opened are other work. On a full disk, it is checked again.
    if (fingerprint?.startsWith(student.work) ?? true)
      await this.kept.keep(student, found).catch(() => undefined);
  }
}
