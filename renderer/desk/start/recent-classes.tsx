import type { JSX } from 'preact';
import type { RecentClass } from '../../../common/bridge/desk';
import { Icon } from '../parts/icon';
import { ask } from '../store';

const dayOf = (ms: number): string =>
  new Date(ms).toLocaleDateString(undefined, { day: 'numeric', month: 'short' });

export function RecentClasses({ classes }: { classes: RecentClass[] }): JSX.Element {
  return (
    <section class="recent">
      <h2>Your classes</h2>
      <div>
        {classes.map(({ folder, name, rubric, marked, students, at, savedMs }) => (
          <button
            key={folder}
            type="button"
            title={folder}
            onClick={() => void ask('desk:resume', folder)}
          >
            <strong>{name}</strong>
            <span class="hint">
              {rubric} · {dayOf(savedMs)}
            </span>
            <progress value={marked} max={students} />
            <span class="hint">
              {marked} of {students} marked{at && marked < students && `, at ${at}`}
            </span>
            <Icon name="forward" />
          </button>
        ))}
      </div>
    </section>
  );
}
