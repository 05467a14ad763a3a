import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import type { RubricChoice, StartState } from '../../common/bridge/desk';
import { pointsOf } from '../../common/marks/standing';
import { BUILT_IN_RUBRICS } from '../../common/rubric';
import { quotePath } from '../../common/text/wording';
import { UsageError } from '../../common/usage-error';
import { readClass, type ClassEntry } from '../submissions/class/read-class';
import { isAddress, kindOfSource } from '../submissions/finding/source';
import { loadGradebook } from '../lms';
import { className, readMarkedClass, type MarkedClass } from '../classes/marked-class';
import { recentClasses, shelvedClasses } from '../classes/shelf';
import { loadRubric } from '../rubric/load';
import { causeOf } from '../storage/failures';
import { ownRubrics } from './own-rubrics';

const MOST_RECENT = 5;

function choiceOf(source: string): RubricChoice[] {
  try {
    const { name, lines } = loadRubric(source);
    return [{ source, name, lines: lines.length, points: pointsOf(lines) }];
  } catch {
    // It says what is wrong with it if the grader opens it.
    return [];
  }
}

/** The start screen: what has been chosen so far, until there is enough to begin. */
export class Start extends EventEmitter<{ change: [] }> {
  gradebook: string | undefined;
  private download: { sources: string[]; entries: readonly ClassEntry[] } | undefined;
  private rubric: string | undefined;
  private busy = false;
  private trouble: string | undefined;

  constructor(private readonly dataFolder: string) {
    super();
  }

  get state(): StartState {
    const { dataFolder, download, rubric, gradebook, busy, trouble } = this;
    const used = [...shelvedClasses(dataFolder)].flatMap(({ saved }) => saved?.rubric.source ?? []);
    const sources = [
      ...BUILT_IN_RUBRICS,
      ...ownRubrics(dataFolder),
      ...used.slice(0, MOST_RECENT),
      ...(rubric ? [rubric] : []),
    ];
    return {
      download: download && {
        name: className(download.sources),
        students: download.entries.length,
      },
      rubrics: [...new Set(sources)].flatMap(choiceOf),
      rubric,
      gradebook: gradebook && path.basename(gradebook),
      recent: recentClasses(dataFolder, MOST_RECENT),
      busy,
      trouble,
    };
  }

  /** Does one thing at a time, and shows what goes wrong with it. */
  async attempt(deed: () => unknown): Promise<void> {
    if (this.busy) return;
    this.become({ busy: true, trouble: undefined });
    try {
      await deed();
      this.become({ busy: false, trouble: undefined });
    } catch (error: unknown) {
      this.become({ busy: false, trouble: causeOf(error) });
    }
  }

  /** Tells a rubric and a gradebook from the download by their names. @throws UsageError */
  async take(paths: readonly string[]): Promise<void> {
    const rubric = paths.find((each) => /\.ya?ml$/i.test(each));
    const gradebook = paths.find((each) => /\.csv$/i.test(each));
    const sources = paths.filter((each) => each !== rubric && each !== gradebook);

    if (sources.length > 0) await this.takeDownload(sources);
    if (rubric) this.takeRubric(rubric);
    if (gradebook) this.takeGradebook(gradebook);
  }

  /** @throws UsageError */
  takeGradebook(file: string): void {
    loadGradebook(file);
    this.gradebook = file;
  }

  /** @throws UsageError */
  async takeDownload(sources: string[]): Promise<void> {
    if (sources.length === 1) sources.forEach(kindOfSource);
    this.download = { sources, entries: (await readClass(sources)).entries };
  }

  /** @throws UsageError */
  takeRubric(source: string): void {
    loadRubric(source);
    this.rubric = source;
  }

  /** The chosen class, with any marks that it has. The screen is then clear for the next. @throws UsageError */
  async finish(): Promise<MarkedClass> {
    const { download, rubric: rubricSource, gradebook } = this;
    if (!download || !rubricSource)
      throw new UsageError('Choose the download and the rubric first.');
    const assignment = { ...download, rubric: loadRubric(rubricSource), rubricSource, gradebook };
    const marked = await readMarkedClass(assignment, this.dataFolder);
    this.download = this.rubric = this.gradebook = undefined;
    return marked;
  }

  /** @throws UsageError, with whichever of the download and the rubric is still there chosen. */
  async resume(id: string): Promise<MarkedClass> {
    const saved = [...shelvedClasses(this.dataFolder)].find(
      ({ folder }) => path.basename(folder) === id,
    )?.saved;
    if (!saved) throw new UsageError('That class’s marks can no longer be read.');
    const present = saved.sources.filter((source) => isAddress(source) || existsSync(source));
    this.download = this.rubric = this.gradebook = undefined;
    if (present.length > 0) await this.takeDownload(saved.sources);
    const { source } = saved.rubric;
    if (path.isAbsolute(source) && !existsSync(source))
      throw new UsageError(
        `The rubric is no longer at ${quotePath(source)}. Open it from where it is now, and your marks come back.`,
      );
    this.takeRubric(source);
    if (present.length === 0)
      throw new UsageError(
        `The download is no longer at ${quotePath(saved.sources[0] ?? '')}. Drop it here, or a new one, and your marks come back.`,
      );
    // A newer download may lie at the same path, even one of another assignment.
    return this.finish();
  }

  private become(state: { busy: boolean; trouble: string | undefined }): void {
    Object.assign(this, state);
    this.emit('change');
  }
}
