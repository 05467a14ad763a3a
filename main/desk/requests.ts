import { shell } from 'electron';
import { readFile } from 'node:fs/promises';

import type { deskRequests, Outcome } from '../../common/bridge/desk';
import { findDevice } from '../../common/devices/names';
import { UsageError } from '../../common/usage-error';
import { classMarksOf } from '../classes/class-marks';
import { pictureFile } from '../classes/marks-file';
import type { Handlers } from '../page/bridge';

import { causeOf } from '../storage/failures';
import type { Desk } from './desk';
import { exportFolder } from './export-folder';
import { planExport, runExport } from './exporting';
import { writeRubric } from './own-rubrics';
import { pick } from './pickers';
import { writeSampleClass } from './sample-class';
import type { Sitting } from './sitting';
import { sourceOf } from './source';

async function outcomeOf<Value>(deed: () => Value | Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await deed() };
  } catch (error: unknown) {
    return {
      refusal:
        error instanceof UsageError ? error.message : `That could not be done: ${causeOf(error)}`,
    };
  }
}

export function deskHandlers(desk: Desk): Handlers<typeof deskRequests> {
  const { start, live, dataFolder } = desk;
  const withClass = <Value>(
    deed: (sitting: Sitting) => Value | Promise<Value>,
  ): Promise<Outcome<Value>> =>
    outcomeOf(() => {
      if (!desk.sitting) throw new UsageError('No class is open.');
      return deed(desk.sitting);
    });
  /** At the desk only a gradebook means anything. Anything else is for the start screen. */
  const take = async (paths: string[]): Promise<void> => {
    const [file, ...others] = paths;
    if (file === undefined) return;
    if (desk.sitting && others.length === 0 && /\.csv$/i.test(file))
      await desk.sitting.file.set({ gradebook: { file } });
    else if (await desk.leave()) await start.attempt(() => start.take(paths));
  };

  return {
    'desk:hello': () => desk.tellAll(),
    'desk:drop': take,
    'desk:browse': async (kind) => {
      const paths = await pick(desk.window, kind);
      const [file] = paths;
      if (file === undefined) return;
      if (kind === 'export') await desk.sitting?.file.set({ exportTo: file });
      else if (kind === 'gradebook' && desk.sitting)
        await desk.sitting.file.set({ gradebook: { file } });
      else
        await start.attempt(() =>
          kind === 'gradebook' ? start.takeGradebook(file) : start.take(paths),
        );
    },
    'desk:pick-rubric': (source) => start.attempt(() => start.takeRubric(source)),
    'desk:write-rubric': (rubric) =>
      outcomeOf(() => {
        const file = writeRubric(dataFolder, rubric);
        return start.attempt(() => start.takeRubric(file));
      }),
    'desk:begin': () => start.attempt(async () => desk.sit(await start.finish())),
    'desk:sample': () =>
      start.attempt(async () => {
        await start.takeDownload([writeSampleClass(dataFolder)]);
        start.takeRubric('frogger');
        start.gradebook = undefined;
        desk.sit(await start.finish());
      }),
    'desk:resume': (id) => desk.resume(id),
    'desk:leave': () => desk.leave(),

    'desk:change': (change) => desk.sitting?.file.change(change),
    'desk:show': ([key = '', ...next]) => {
      const { sitting } = desk;
      const attempt = sitting?.attemptOf(key);
      if (!sitting || !attempt) return;
      sitting.prefer(key);
      void live.show(
        { key, attempt },
        next.flatMap((each) => sitting.attemptOf(each) ?? []),
      );
    },
    'desk:screen': (place) => live.moveTo(place),
    'desk:device': (id) => live.useDevice(findDevice(id)),
    'desk:page': (page) => live.restart(page),
    'desk:attempt': ({ key, id }) => desk.useAttempt(key, id),
    'desk:restart': () => live.restart(),
    'desk:mute': (muted) => live.mute(muted),
    'desk:play': () => live.play(),
    'desk:show-me': ({ key, file }) =>
      withClass(async (sitting) => live.showMoment(key, await sitting.evidence(key, file))),
    'desk:take-picture': (key) =>
      withClass(async ({ file }) => file.addPicture(await live.picture(key))),
    'desk:picture': (name) => withClass(({ file }) => readFile(pictureFile(file.folder, name))),
    'desk:exhibit': ({ key, file }) => withClass((sitting) => sitting.evidence(key, file)),
    'desk:source': (key) =>
      withClass(async (sitting) => {
        const attempt = sitting.attemptOf(key);
        return attempt ? sourceOf(await live.games.get(attempt)) : [];
      }),
    'desk:check-again': () => desk.sitting?.startChecking({ afresh: true }),

    'desk:plan-export': (options) => {
      const { marked } = desk.sitting ?? {};
      return marked && planExport(classMarksOf(marked, options), exportFolder(marked));
    },
    'desk:column': (column) => {
      const { file } = desk.sitting ?? {};
      return file?.set({ gradebook: file.data.gradebook && { ...file.data.gradebook, column } });
    },
    'desk:export': (options) =>
      withClass(({ marked }) => runExport(classMarksOf(marked, options), exportFolder(marked))),
    'desk:reveal': () => desk.sitting && void shell.openPath(exportFolder(desk.sitting.marked)),
  };
}
