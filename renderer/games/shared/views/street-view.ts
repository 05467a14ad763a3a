import type { Stage } from '../../../kit/stage/stage';
import type { CourseLayout } from '../course-layout';
import { lanesOf, type Course } from '../rules/course';
import { laneArt, sidewalkArt, type Kerbs } from './street-art';

function edgesWhere(course: Course, row: number, test: (kind?: string) => boolean): Kerbs {
  return { top: test(course.rows[row + 1]?.kind), bottom: test(course.rows[row - 1]?.kind) };
}

/** Draws a course's lanes as `lane-0` onward, counted from the start. */
export function drawLanes<Intention>(
  stage: Stage<Intention>,
  course: Course,
  layout: CourseLayout,
): void {
  lanesOf(course).forEach(({ row, direction }, index) => {
    const rect = layout.rowRect(row);
    const kerbs = edgesWhere(course, row, (kind) => kind !== 'lane');
    stage.backdrop(rect, laneArt(rect, kerbs, direction, row), `lane-${index}`);
  });
}

export function drawSidewalk<Intention>(
  stage: Stage<Intention>,
  course: Course,
  layout: CourseLayout,
  { row, id }: { row: number; id: string },
): void {
  const rect = layout.rowRect(row);
  const kerbs = edgesWhere(course, row, (kind) => kind !== undefined);
  stage.backdrop(rect, sidewalkArt(rect, kerbs, row), id);
}
