import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { PastDecision } from '../../../common/bridge/desk';
import { current, discreet, linesOf, nameOf, type Desk } from '../model/desk';
import { describeChange } from '../model/past';
import { Sheet } from '../parts/sheet';
import { ask, orSay } from '../store';

const TAGS: Partial<Record<PastDecision['kind'], string>> = { undo: 'Undo', redo: 'Redo' };

const timeOf = (at: string): string =>
  new Date(at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** Every decision about one student, for when they ask for a regrade. */
export function HistorySheet({ desk, onClose }: { desk: Desk; onClose: () => void }): JSX.Element {
  const { student } = current(desk);
  const [history, setHistory] = useState<PastDecision[]>();
  useLayoutEffect(
    () => void ask('desk:history', student.key).then(orSay(setHistory)),
    [student.key],
  );
  return (
    <Sheet title={`History: ${nameOf(desk, student)}`} kind="history" onClose={onClose}>
      {history?.length === 0 && (
        <p class="hint">Nothing has been decided about this student yet.</p>
      )}
      <ol aria-label="Decisions, latest first">
        {history?.toReversed().map(({ at, by, kind, changes }, index) => (
          <li key={index}>
            <p class="hint">
              {timeOf(at)}
              <br />
              {by} {TAGS[kind] && <span class="tag plain">{TAGS[kind]}</span>}
            </p>
            <div>
              {changes
                .flatMap((change) => describeChange(change, student, linesOf(desk)) ?? [])
                .map(({ about, did }) => (
                  <p key={about}>
                    <span>{about}</span>
                    <strong>{discreet(desk, did)}</strong>
                  </p>
                ))}
            </div>
          </li>
        ))}
      </ol>
    </Sheet>
  );
}
