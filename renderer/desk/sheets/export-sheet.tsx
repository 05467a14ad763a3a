import { Fragment, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { ExportPlan, Outcome } from '../../../common/bridge/desk';
import { count } from '../../../common/text/wording';
import type { Desk } from '../model/desk';
import { Button } from '../parts/button';
import { Icon } from '../parts/icon';
import { Sheet } from '../parts/sheet';
import { ask } from '../store';
import { Preview, Warnings } from './export-students';

interface ChoicesProps {
  plan: ExportPlan;
  acceptProposals: boolean;
  onAccept: (acceptProposals: boolean) => void;
  /** Is given the request that makes a change. */
  onChange: (request: Promise<unknown>) => void;
}

function Choices({ plan, acceptProposals, onAccept, onChange }: ChoicesProps): JSX.Element {
  const { gradebook, folder, proposed } = plan;
  return (
    <dl class="choices">
      <dt>Folder</dt>
      <dd>
        <span class="path">{folder}</span>
        <Button onClick={() => onChange(ask('desk:browse', 'export'))}>Change…</Button>
      </dd>
      <dt>Gradebook</dt>
      <dd>
        <span class={gradebook ? '' : 'hint'}>
          {gradebook?.name ?? 'Export yours from your LMS as a CSV file, and Lilypad fills it in.'}
        </span>
        <Button onClick={() => onChange(ask('desk:browse', 'gradebook'))}>
          {gradebook ? 'Change…' : 'Choose…'}
        </Button>
      </dd>
      {gradebook && (
        <>
          <dt>Column</dt>
          <dd>
            <select
              aria-label="Column"
              class={gradebook.column === undefined ? 'unchosen' : ''}
              value={gradebook.column ?? ''}
              onChange={(event) => onChange(ask('desk:column', event.currentTarget.value))}
            >
              {gradebook.column === undefined && (
                <option value="">Choose the column to fill in</option>
              )}
              {gradebook.columns.map((column) => (
                <option key={column} value={column}>
                  {column}
                </option>
              ))}
            </select>
            {gradebook.scaling && <span class="hint">{gradebook.scaling}</span>}
          </dd>
        </>
      )}
      {proposed > 0 && (
        <>
          <dt>Proposals</dt>
          <dd>
            <label>
              <input
                type="checkbox"
                checked={acceptProposals}
                onChange={(event) => onAccept(event.currentTarget.checked)}
              />
              Accept the unconfirmed proposals of {count(proposed, 'student')}, for this export only
            </label>
          </dd>
        </>
      )}
    </dl>
  );
}

function Files({ plan: { files } }: { plan: ExportPlan }): JSX.Element {
  return (
    <dl class="written">
      {files.map(({ name, holds, next }) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>
            <p class={next ? 'hint' : ''}>{holds}</p>
            {next && <p>{next}</p>}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}

export function ExportSheet({ desk, onClose }: { desk: Desk; onClose: () => void }): JSX.Element {
  const [plan, setPlan] = useState<ExportPlan>();
  const [outcome, setOutcome] = useState<Outcome<ExportPlan> | 'writing'>();
  const [acceptProposals, setAcceptProposals] = useState(false);
  const replan = (): void => void ask('desk:plan-export', { acceptProposals }).then(setPlan);
  // A check that is still running brings new proposals.
  useLayoutEffect(replan, [acceptProposals, desk.students]);
  const replanAfter = (request: Promise<unknown>): void => {
    setOutcome(undefined);
    void request.then(replan);
  };

  const ended = typeof outcome === 'object' ? outcome : undefined;
  const written = ended && 'value' in ended ? ended.value : undefined;
  const shown = written ?? plan;
  const rows = plan?.gradebook?.rows ?? [];
  const go = (): void => {
    if (written) onClose();
    else if (outcome !== 'writing') {
      setOutcome('writing');
      void ask('desk:export', { acceptProposals }).then(setOutcome);
    }
  };
  const warned = shown?.warnings.length ? 'Export anyway' : 'Export';
  return (
    <Sheet title="Export" kind="export" onClose={onClose}>
      {written && <Files plan={written} />}
      {!written && plan && (
        <Choices
          plan={plan}
          acceptProposals={acceptProposals}
          onAccept={setAcceptProposals}
          onChange={replanAfter}
        />
      )}
      {!written && rows.length > 0 && <Preview desk={desk} rows={rows} />}
      {shown && <Warnings desk={desk} warnings={shown.warnings} />}
      <footer key="footer">
        <p role="status" class={written ? 'success' : ended ? 'error' : 'hint'}>
          {written && <Icon name="met" />}
          {written && `Exported the marks and ${count(written.pages, 'feedback page')}.`}
          {ended && 'refusal' in ended && ended.refusal}
          {!ended && plan && `Files: ${plan.files.map(({ name }) => name).join(', ')}`}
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
