import './sheet.css';
import { Card } from './card';
import { counted, part } from './dom';
import { FindingList } from './finding-list';
import { Zoom } from './zoom';

const bridge = window.lilypadBridge;
const heading = part('title', HTMLElement);
const status = part('status', HTMLElement);
const progress = part('progress', HTMLProgressElement);
const save = part('save', HTMLButtonElement);
const findings = new FindingList();
const zoom = new Zoom();
let cards: Card[] = [];
let game = '';

function say(message: string, tone: 'plain' | 'clean' | 'fault' = 'plain'): void {
  status.textContent = message;
  status.className = tone;
}

function showProgress(taken: number): void {
  const total = cards.length;
  const done = taken === total;
  Object.assign(progress, { max: total, value: taken, hidden: done });
  save.disabled = !done;
  if (!done) say(`Drawing ${taken + 1} of ${total}…`);
  else if (findings.size > 0) say(counted(findings.size, 'layout finding'), 'fault');
  else say(`No layout findings on ${total} screens`, 'clean');
}

bridge.on('sheet:start', ({ title, phones }) => {
  for (const card of cards) card.release();
  cards = phones.map(
    (phone) => new Card(phone, () => void bridge.ask('sheet:open-phone', phone.id)),
  );
  part('phones', HTMLElement).replaceChildren(...cards.map(({ element }) => element));
  heading.textContent = game = title;
  findings.clear();
  showProgress(0);
  zoom.refit();
});

bridge.on('sheet:picture', (picture) => {
  const card = cards.find(({ phone }) => phone.id === picture.phoneId);
  if (!card) return;
  heading.textContent = `${game} · ${picture.scene}`;
  card.fill(picture);
  for (const finding of picture.findings) findings.add(finding, card);
  showProgress(progress.value + 1);
});

bridge.on('sheet:failure', (reason) => {
  say(`${reason} Retake to try again.`, 'fault');
  progress.hidden = true;
  save.disabled = progress.value === 0;
});

bridge.on('sheet:saved', (name) => say(`Saved as ${name}`));

save.addEventListener('click', () => void bridge.ask('sheet:save', null));
part('retake', HTMLElement).addEventListener('click', () => void bridge.ask('sheet:retake', null));
addEventListener('keydown', ({ key }) => {
  if (key === 'Escape') window.close();
});
void bridge.ask('sheet:hello', null);
