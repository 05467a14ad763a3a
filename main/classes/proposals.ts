import { createHash, randomBytes } from 'node:crypto';
import { constants } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { SEVERITIES } from '../../common/findings';
import type { Checked, ClassStudent } from '../../common/marks/standing';
import type { Report } from '../report/report';

const MOST_FINDINGS = 100;

/** What the check made of one student's work. */
export interface Proposals {
  /** The report's folder, which the evidence is relative to. */
  folder: string;
  checked: Checked;
}

export async function proposalsIn(folder: string): Promise<Proposals> {
  const report = JSON.parse(await readFile(path.join(folder, 'report.json'), 'utf8')) as Report;
  const all = report.results.flatMap(({ findings }) => findings);
  const findings = [...new Map(all.map((each) => [each.message, each])).values()]
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .slice(0, MOST_FINDINGS);
  const ran = report.verdict !== 'did-not-run';
  return {
    folder,
    checked: { ran, note: report.note, findings, lines: report.rubric?.lines ?? [] },
  };
}

/**
 * The desk's proposals for one class, apart from the marks, which no check ever touches. Each is
 * good only for the work and the rubric that it was made from. Any can be made again.
 */
export class KeptProposals {
  constructor(
    private readonly classFolder: string,
    private readonly rubricFingerprint: string,
  ) {}

  async read(student: ClassStudent): Promise<Proposals | undefined> {
    try {
      const { folder, checked } = JSON.parse(
        await readFile(this.fileOf(student), 'utf8'),
      ) as Proposals;
      return { folder: path.resolve(this.classFolder, folder), checked };
    } catch {
      return undefined;
    }
  }

  /**
   * Keeps its own copy of the evidence, since a new check empties the report's folder.
   * @returns The kept proposals, or else, as on a full disk, those that it was given.
   */
  async keep(student: ClassStudent, found: Proposals): Promise<Proposals> {
    const file = this.fileOf(student);
    const parent = file.replace(/\.json$/, '');
    const folder = path.join(parent, randomBytes(4).toString('hex'));
    const { checked } = found;
    try {
      // An export may be reading the last copy, so only those before it are removed.
      const last = (await this.read(student))?.folder;
      await mkdir(parent, { recursive: true });
      for (const old of (await readdir(parent)).map((name) => path.join(parent, name)))
        if (old !== last) await rm(old, { recursive: true });
      for (const each of new Set(checked.lines.flatMap(({ evidence }) => evidence))) {
        const copy = path.join(folder, each);
        await mkdir(path.dirname(copy), { recursive: true });
        await copyFile(path.join(found.folder, each), copy, constants.COPYFILE_FICLONE);
      }
      const relative = path.relative(this.classFolder, folder).replaceAll(path.sep, '/');
      await writeFile(file, JSON.stringify({ folder: relative, checked }));
      return { folder, checked };
    } catch {
      return found;
    }
  }

  private fileOf({ key, work }: ClassStudent): string {
    const hash = createHash('sha256').update(JSON.stringify([key, work, this.rubricFingerprint]));
    return path.join(this.classFolder, 'proposals', `${hash.digest('hex').slice(0, 32)}.json`);
  }
}
