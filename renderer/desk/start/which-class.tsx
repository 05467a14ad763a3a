import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassChoice, StartState } from '../../../common/bridge/desk';
import { count, listed } from '../../../common/text/wording';
import { Button } from '../parts/button';
import { Sheet } from '../parts/sheet';
import { ask } from '../store';

/** What adding the download would do, so that the grader can see a wrong choice coming. */
function effectOf({ newStudents, resubmitted, unchanged }: ClassChoice): string {
  const effects = [
    newStudents > 0 && `Adds ${count(newStudents, 'student')}.`,
    resubmitted.length > 0 && `Replaces the work that counts for ${listed(resubmitted)}.`,
    unchanged > 0 && `Already has ${unchanged} of these submissions.`,
  ];
  return effects.filter(Boolean).join(' ');
}

/** Nothing is chosen beforehand, since a wrong guess would mix two assignments' marks. */
export function WhichClass({ start }: { start: StartState }): JSX.Element {
  const { choices = [], download, newClass, rubrics, busy, trouble } = start;
  const [name, setName] = useState(newClass.name);
  const rubric = rubrics.find(({ source }) => source === start.rubric);
  const cancel = (): void => void ask('desk:answer', null);
  const create = (event: Event): void => {
    event.preventDefault();
    void ask('desk:answer', { newClass: name });
  };
  return (
    <Sheet title="New class, or add to one?" kind="which-class" onClose={cancel}>
      <p class="hint">
        “{download?.name}” has {count(download?.students ?? 0, 'student')}. A new assignment or a
        second rubric needs a new class. Late work, or another section, can be added to one.
      </p>
      <h3>A new class{rubric && `, marked with ${rubric.name}`}</h3>
      {rubric ? (
        <form class="row" onSubmit={create}>
          <input
            aria-label="The new class’s name"
            maxLength={120}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
          <Button submits disabled={busy}>
            Make a new class
          </Button>
        </form>
      ) : (
        <div class="row">
          <Button onClick={cancel}>Choose a rubric for it first</Button>
        </div>
      )}
      {choices.length > 0 && <h3>Or add to a class</h3>}
      <ul>
        {choices.map((choice) => (
          <li key={choice.folder} title={choice.folder}>
            <div>
              <strong>{choice.name}</strong>
              <p class="hint">
                {choice.rubric} · {choice.marked} of {choice.students} marked
              </p>
              <p class={choice.resubmitted.length > 0 ? 'caution' : ''}>{effectOf(choice)}</p>
              {choice.hasOtherRubric && (
                <p class="caution">It keeps its own rubric, which is not the one that you chose.</p>
              )}
            </div>
            <Button
              label={`Add to ${choice.name}`}
              disabled={busy}
              onClick={() => ask('desk:answer', { addTo: choice.folder })}
            >
              Add to this class
            </Button>
          </li>
        ))}
      </ul>
      <p class="error" role="alert">
        {trouble}
      </p>
    </Sheet>
  );
}
