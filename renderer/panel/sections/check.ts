import { button } from '../controls/button';
import { box, element, hint, section } from '../controls/dom';
import { ask, watch } from '../link';

const HEADLINES = {
  idle: 'Every game on every iPhone',
  running: 'Checking',
  passed: 'Passed',
  failed: 'Faults found',
  cancelled: 'Cancelled',
  error: 'The check could not run',
} as const;

const PURPOSE = 'Tours each scene, judges layout and sound, and writes a report with pictures.';

export function checkSection(): HTMLElement {
  let running = false;
  const headline = element('strong', { role: 'status' });
  const detail = hint();
  const bar = element('progress', { ariaLabel: 'Progress of the check' });
  const card = box('verdict', headline, bar, detail);
  const error = element('p', { className: 'error', role: 'alert' });
  // One button for both, so that it keeps the focus.
  const startOrCancel = (): unknown =>
    ask(running ? 'panel:cancel-check' : 'panel:start-check', null);
  const run = button('Run Check', 'check', startOrCancel, 'primary');
  const report = button('Open Report', 'report', async () => {
    error.textContent = await ask('panel:open-report', null);
  });

  watch('panel:check', (check) => {
    running = check.status === 'running';
    card.dataset.status = check.status;
    if (headline.textContent !== HEADLINES[check.status])
      headline.textContent = HEADLINES[check.status];
    bar.hidden = !running;
    if (check.status === 'running') {
      bar.value = check.done / Math.max(1, check.total);
      detail.textContent = check.label;
    } else if (check.status === 'idle' || check.status === 'cancelled') {
      detail.textContent = PURPOSE;
    } else {
      detail.textContent = check.message;
    }
    run.relabel(running ? 'Cancel' : 'Run Check', running ? 'stop' : 'check');
    run.element.classList.toggle('primary', !running);
    report.element.disabled = check.status !== 'passed' && check.status !== 'failed';
    error.textContent = '';
  });
  return section('Check', card, box('buttons', run.element, report.element), error);
}
