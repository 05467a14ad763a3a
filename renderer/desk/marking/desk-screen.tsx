import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DeskStatus } from '../../../common/bridge/desk';
import { isLaptop } from '../../../common/devices/devices';
import { current, linesOf, nameOf, type Desk, type Sheet as SheetName } from '../model/desk';
import { editRubric } from '../model/deciding';
import { RubricForm } from '../parts/rubric-form';
import { Sheet } from '../parts/sheet';
import { ClassSheet } from '../sheets/class-sheet';
import { EvidenceSheet } from '../sheets/evidence-sheet';
import { ExportSheet } from '../sheets/export-sheet';
import { HistorySheet } from '../sheets/history-sheet';
import { KeysSheet } from '../sheets/keys-sheet';
import { act, set } from '../store';
import { ClassList } from './class-list';
import { Notices } from './notices';
import { PhoneStage } from './phone-stage';
import { TopBar } from './top-bar';
import { WorkPane } from './work-pane';

interface Props {
  desk: Desk;
  status: DeskStatus;
  saving: boolean;
}

const close = (): void => set({ sheet: undefined });

function RubricSheet({ desk }: { desk: Desk }): JSX.Element {
  return (
    <Sheet title="Edit the rubric" kind="rubric" onClose={close}>
      <RubricForm
        lines={linesOf(desk)}
        fixed={desk.rubric.lines}
        saveAs="Update everyone"
        onSave={(lines) => act(editRubric(lines))}
      >
        <p class="hint">For this class only. Each mark keeps its share of its line’s points.</p>
      </RubricForm>
    </Sheet>
  );
}

const SHEETS: Record<SheetName, (props: { desk: Desk; onClose: () => void }) => JSX.Element> = {
  keys: KeysSheet,
  export: ExportSheet,
  rubric: RubricSheet,
  evidence: EvidenceSheet,
  class: ClassSheet,
  history: HistorySheet,
};

export function DeskScreen({ desk, status, saving }: Props): JSX.Element {
  const title = `${nameOf(desk, current(desk).student)} · ${desk.name} · Lilypad`;
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
  const OpenSheet = desk.sheet && SHEETS[desk.sheet];
  return (
    <div class={isLaptop({ id: status.phone.device }) ? 'desk laptop' : 'desk'}>
      <TopBar desk={desk} status={status} saving={saving} />
      <Notices desk={desk} status={status} />
      <ClassList desk={desk} checking={status.checking} />
      <PhoneStage desk={desk} phone={status.phone} />
      <WorkPane desk={desk} checking={status.checking} />
      {OpenSheet && <OpenSheet desk={desk} onClose={close} />}
    </div>
  );
}
