import { groupBy } from '../../common/group-by';
import { median } from '../../common/median';
import { centreOf, distance } from '../../common/rects';
import { framesIn, type Trace } from '../../common/trace';
import type { Observation } from './rules';
import { pictureOf } from './elements';
import { Tracker } from './tracks';

/** Speeds are measured over this much of the end of a trace. */
export const MEASURED_MS = 1200;
const LEAST_STEPS = 6;
const LEAST_SPEED_PT_S = 5;
const NOTICEABLE = 0.8;

/** How fast each kind of thing that moves steadily goes, in points a second. */
export function speedsIn(trace: Trace): Map<string, number> {
  const tracker = new Tracker();
  for (const frame of framesIn(trace, (trace.frames.at(-1)?.ms ?? 0) - MEASURED_MS))
    tracker.follow(frame, trace.view);
  const steps = tracker.all.flatMap(({ path }) =>
    path.flatMap(({ ms, box, art }, index) => {
      const last = path[index - 1];
      if (!last || last.ms === ms) return [];
      const speed = (1000 * distance(centreOf(box), centreOf(last.box))) / (ms - last.ms);
      return speed > LEAST_SPEED_PT_S ? { kind: pictureOf(art), speed } : [];
    }),
  );
  const steady = groupBy(steps, ({ kind }) => kind).filter(({ length }) => length >= LEAST_STEPS);
  return new Map(steady.map((alike) => [alike[0].kind, median(alike.map(({ speed }) => speed))]));
}

/** Compares one screen at 60 frames a second and at 30. */
export function observeFrameRate(full: Trace, low: Trace, screen: string): Observation[] {
  const usual = speedsIn(full);
  const ratios = [...speedsIn(low)].flatMap(([kind, speed]) =>
    usual.has(kind) ? [speed / (usual.get(kind) ?? speed)] : [],
  );
  const ratio = median(ratios);
  if (ratios.length === 0 || ratio >= NOTICEABLE) return [];
  const message = `At 30 frames a second, as in Low Power Mode, things on "${screen}" move at ${Math.round(100 * ratio)}% of their speed. Move them by the time that has passed, not by a step a frame.`;
  return [{ rule: 'frame-rate', message }];
}
