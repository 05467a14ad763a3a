import type { Outcome } from '../../../main/bridge/panel';
import { element, type Control } from './dom';

/** A line that says how an action ended, and takes no room until it has. */
export function outcomeLine(): Control<Outcome> {
  const line = element('p', { role: 'status' });
  return {
    element: line,
    show({ failed, message }) {
      line.className = failed ? 'error' : 'hint';
      line.textContent = message;
    },
  };
}
