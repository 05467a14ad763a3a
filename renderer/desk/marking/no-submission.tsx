import type { JSX } from 'preact';
import { settleAbsence } from '../model/deciding';
import { current, type Desk } from '../model/desk';
import { Button } from '../parts/button';
import { act } from '../store';

const CHOICES = [
  [undefined, 'Leave blank', 'Their cell in the gradebook is left as it is.'],
  ['zero', 'Give zero', 'A zero goes into the gradebook.'],
  ['excused', 'Excuse', 'They are excused in the gradebook, or you are told to do that by hand.'],
] as const;

/** In place of the rubric, for a student who is only in the gradebook. */
export function NoSubmission({ desk }: { desk: Desk }): JSX.Element {
  const { absence } = current(desk).marks;
  return (
    <section class="no-submission">
      <h2>No submission</h2>
      <p class="hint">
        This student is in the gradebook, but has handed in nothing. If their work arrives later,
        add it to the class, and it takes the place of what you choose here.
      </p>
      <div class="row">
        {CHOICES.map(([choice, text]) => (
          <Button
            key={text}
            pressed={absence === choice}
            onClick={() => act(settleAbsence(choice))}
          >
            {text}
          </Button>
        ))}
      </div>
      <p>{CHOICES.find(([choice]) => choice === absence)?.[2]}</p>
    </section>
  );
}
