import { isLaptop, LAPTOP, USUAL_DEVICE, type Device } from '../../common/devices/devices';
import type { Conditions } from '../games/conditions';
import { openSubmission, type Submission } from '../submissions/finding/open';
import { OutsideGame } from '../games/outside/outside-game';
import { CannotRun, serverFor } from '../submissions/serving/server';
import { mentionsSound, sourcesOf, type SourceFile } from '../submissions/sources';
import { explain } from '../judge/explain';
import type { Observation, RuleName } from '../judge/rules';
import { freshLoads } from '../play/fresh';
import type { Report } from '../report/report';
import type { ReportFolder } from '../report/report-folder';
import type { Rubric } from '../rubric/load';
import { markAgainst } from '../rubric/mark';
import { Logbook } from './logbook';
import { findRoute, surveyRoute, type Route, type Survey } from './survey-game';

const IPHONE_SOUND_RULES: string[] = [
  'sound-format',
  'sound-volume',
  'sound-locked',
  'sound-outside-tap',
] satisfies RuleName[];

export interface Job {
  source: string;
  name: string;
  /** The iPhones to check. A desktop rubric adds the laptop, and only then may there be none. */
  devices: readonly Device[];
  conditions: Conditions;
  folder: ReportFolder;
  rubric?: Rubric;
  /** From 0 to 1. */
  progress(share: number, label: string): void;
}

/** @throws UsageError if there is no game to run, before anything is written. */
export async function checkSubmission(job: Job, opened?: Submission): Promise<Report> {
  const submission = opened ?? (await openSubmission(job.source));
  try {
    return await checkOpened(submission, job);
  } catch (error: unknown) {
    if (!(error instanceof CannotRun)) throw error;
    return await reportWithoutGame(
      job,
      { rule: 'did-not-run', message: error.message },
      { note: error.note, submission },
    );
  } finally {
    submission.dispose();
  }
}

/** The report of a submission that has no game to run, or whose game had to be stopped. */
export async function reportWithoutGame(
  { folder, name, source, devices, rubric }: Omit<Job, 'conditions' | 'progress'>,
  cause: Observation,
  { note, submission }: { note?: string; submission?: Submission } = {},
): Promise<Report> {
  const [device = LAPTOP] = devices;
  await folder.add({ game: name, scene: 'opening', device, findings: explain([cause]) });
  const fresh = `There was no game to play. ${cause.message}`;
  const sources = async (): Promise<SourceFile[]> => (submission ? sourcesOf(submission) : []);
  const marked = rubric && (await markAgainst(rubric, { fresh, sources, archive: folder }));
  return folder.finish([], { title: name, source, note, rubric: marked });
}

async function checkOpened(submission: Submission, job: Job): Promise<Report> {
  const { name, source, devices, folder, conditions, rubric } = job;
  const [page = '', ...others] = submission.pages;
  const server = await serverFor(submission, page, conditions);
  const sources = (): Promise<SourceFile[]> => sourcesOf(submission);
  const isDesktop = rubric !== undefined && isLaptop(rubric.device);
  const shares = {
    ...(isDesktop && { laptop: 0 }),
    ...(devices.length > 0 && { phones: 0 }),
    ...(rubric && { rubric: 0 }),
  };
  const progressOf = (part: keyof typeof shares) => (share: number, doing: string) => {
    const all = Object.values(Object.assign(shares, { [part]: share }));
    job.progress(all.reduce((sum, each) => sum + each) / all.length, `${name}: ${doing}`);
  };
  // The laptop and the phones share no route and no errors, since their browsers differ.
  const surveyOn = (part: 'laptop' | 'phones'): Survey => {
    const logbook = new Logbook(name, folder, false);
    const unwatched = freshLoads(
      (variation) => OutsideGame.open(name, server, conditions.varied(variation)),
      part === 'laptop' ? LAPTOP : USUAL_DEVICE,
    );
    return {
      fresh: logbook.watching(unwatched),
      unwatched,
      logbook,
      devices: part === 'laptop' ? [LAPTOP] : devices,
      frame: conditions.frame,
      mentionsSound: () => mentionsSound(submission),
      sources,
      progress: progressOf(part),
    };
  };
  const finish = async (survey: Survey, route: Route): Promise<void> => {
    await surveyRoute(survey, route);
    const message = `The check ran ${page}. The game could also be ${others.join(', ')}.`;
    if (others.length > 0) survey.logbook.noteOfGame({ rule: 'not-reached', message });
    survey.logbook.close();
  };
  const survey = surveyOn(isDesktop ? 'laptop' : 'phones');
  const { logbook, unwatched } = survey;
  const route = await findRoute(survey);
  const surveying = finish(survey, route).then(async () => {
    if (!isDesktop || devices.length === 0) return;
    const onPhones = surveyOn('phones');
    await finish(onPhones, await findRoute(onPhones));
  });
  // Side by side, since either alone leaves a core idle.
  const [marked] = await Promise.all([
    rubric &&
      markAgainst(rubric, {
        fresh: route.ran ? unwatched : 'The game did not run, so it could not be played.',
        sources,
        archive: folder,
        soundWarnings: () => surveying.then(() => (isDesktop ? [] : soundWarningsIn(folder))),
        progress: progressOf('rubric'),
      }),
    surveying,
  ]);
  const recordings = route.sounds.map(({ parts, ...sound }) => ({
    ...sound,
    game: name,
    expected: parts[0].loop ? ('music' as const) : ('effect' as const),
    findings: [],
  }));
  return folder.finish(recordings, {
    title: name,
    source,
    dialogs: logbook.dialogs,
    usedInspectHook: route.ran && logbook.hasUsedHook,
    rubric: marked,
    ...server.provisions,
  });
}

function soundWarningsIn({ shots }: ReportFolder): string[] {
  const findings = shots.flatMap((shot) => shot.findings);
  const ofSound = findings.filter(({ rule }) => IPHONE_SOUND_RULES.includes(rule));
  return [...new Set(ofSound.map(({ message }) => message))];
}
