import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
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

  async keep(student: ClassStudent, { folder, checked }: Proposals): Promise<void> {
    const file = this.fileOf(student);
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(
      file,
      JSON.stringify({ folder: path.relative(this.classFolder, folder), checked }),
    );
  }

  private fileOf({ key, work }: ClassStudent): string {
    const hash = createHash('sha256').update(JSON.stringify([key, work, this.rubricFingerprint]));
    return path.join(this.classFolder, 'proposals', `${hash.digest('hex').slice(0, 32)}.json`);
  }
}
