import type { Standing } from '../../../common/marks/standing';
import { csvOf } from '../../report/class/csv';

/** marks.csv. A line that nobody has decided is empty, and the total is of the rest. */
export function marksCsv(standings: readonly Standing[]): string {
  const ids = standings[0]?.lines.map(({ line }) => line.id) ?? [];
  const rows = standings.map(({ student, lines, total }) => [
    student.name,
    student.id ?? '',
    ...[...lines.map(({ points }) => points), total].map((points) => String(points ?? '')),
  ]);
  return csvOf([['Student', 'ID', ...ids, 'Total'], ...rows]);
}
