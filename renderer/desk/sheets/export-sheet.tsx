import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ExportPlan, Outcome, Warning } from '../../../common/bridge/desk';
import { count } from '../../../common/text/wording';
import { nameOf, type Desk } from '../model/desk';
import { goToStudent } from '../model/moving';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { Sheet } from '../parts/sheet';
import { act, ask } from '../store';

function Warnings({ desk, warnings }: { desk: Desk; warnings: Warning[] }): JSX.Element {
  const students = new Map(desk.students.map((student) => [student.key, student]));
  const named = ({ name, key }: Warning['who'][number]): JSX.Element | false => {
    const student = key === undefined ? undefined : students.get(key);
    if (!student) return !desk.place.hidesNames && <bdi>{name}</bdi>;
    const go = (): void => act((at) => ({ ...goToStudent(at, student.key), sheet: undefined }));
    return (
      <button type="button" tabIndex={-1} onClick={go}>
        {nameOf(desk, student)}
      </button>
    );
  };
  return (
    <div class="warnings">
      {warnings.map(({ text, who }) => (
        <div key={text} class="banner">
          <Icon name="warning" />
          <div>
            <p>{text}</p>
            <p class="who">{who.map(named)}</p>
          </div>
        </div>
      ))}
    </div>
  );
}

function Files({
  desk,
  plan,
  replan,
}: {
  desk: Desk;
  plan: ExportPlan;
  replan: (after: Promise<unknown>) => void;
}): JSX.Element {
  const { gradebook, folder } = plan;
  const students = desk.students.length;
  return (
    <dl class="files">
      <dt>Marks</dt>
      <dd>marks.csv, with a row for each of {count(students, 'student')}</dd>
      <dt>Feedback</dt>
      <dd>A page for each student, to send or print</dd>
      <dt>Gradebook</dt>
      <dd>
        <span class={gradebook ? '' : 'hint'}>
          {gradebook
            ? `A copy of ${gradebook.name}, with ${gradebook.filled} of ${students} filled in`
            : 'Export yours from Canvas, Brightspace or Moodle, and Lilypad fills it in'}
        </span>
        <Button onClick={() => replan(ask('desk:browse', 'gradebook'))}>
          {gradebook ? 'Change…' : 'Choose…'}
        </Button>
      </dd>
      {gradebook && (
        <>
          <dt>Column</dt>
          <dd>
            <select
              aria-label="Column"
              value={gradebook.column ?? ''}
              onChange={(event) => replan(ask('desk:column', event.currentTarget.value))}
            >
              {gradebook.column === undefined && <option value="">Choose the assignment</option>}
              {gradebook.columns.map((column) => (
                <option key={column} value={column}>
                  {column}
                </option>
              ))}
            </select>
          </dd>
        </>
      )}
      <dt>Folder</dt>
      <dd>
        <span class="path">{folder}</span>
        <Button onClick={() => replan(ask('desk:browse', 'export'))}>Change…</Button>
      </dd>
    </dl>
  );
}

export function ExportSheet({ desk, onClose }: { desk: Desk; onClose: () => void }): JSX.Element {
  const [plan, setPlan] = useState<ExportPlan>();
  const [outcome, setOutcome] = useState<Outcome<ExportPlan> | 'writing'>();
  const replan = (after: Promise<unknown>): void => {
    setOutcome(undefined);
    void after.then(() => ask('desk:plan-export', { acceptProposals: false })).then(setPlan);
  };
  useLayoutEffect(() => replan(Promise.resolve()), []);

  const ended = typeof outcome === 'object' ? outcome : undefined;
  const written = ended && 'value' in ended ? ended.value : undefined;
  const shown = written ?? plan;
  const go = (): void => {
    if (written) onClose();
    else if (outcome !== 'writing') {
      setOutcome('writing');
      void ask('desk:export', { acceptProposals: false }).then(setOutcome);
    }
  };
  const warned = shown?.warnings.length ? 'Export anyway' : 'Export';
  return (
    <Sheet title="Export" kind="export" onClose={onClose}>
      {shown && <Files desk={desk} plan={shown} replan={replan} />}
      {shown && <Warnings desk={desk} warnings={shown.warnings} />}
      <footer>
        <p role="status" class={written ? 'success' : 'error'}>
          {written && <Icon name="met" />}
          {written && `Exported the marks and ${count(desk.students.length, 'feedback page')}.`}
          {ended && 'refusal' in ended && ended.refusal}
        </p>
        {written && (
          <Button icon="folder" onClick={() => ask('desk:reveal', null)}>
            Show the files
          </Button>
        )}
        <button key="go" type="button" class="button primary" data-first onClick={go}>
          {written ? 'Done' : outcome === 'writing' ? 'Writing…' : warned}
          <kbd aria-hidden="true">↵</kbd>
        </button>
      </footer>
    </Sheet>
  );
}
