import type { StartedSound } from '../../../main/bridge/inspection';
import { SOUNDS_LISTED } from '../../../main/bridge/panel';
import { element } from '../controls/dom';
import { watch } from '../link';

const CLOCK = new Intl.DateTimeFormat('en-GB', {
  hour: '2-digit',
  minute: '2-digit',
  second: '2-digit',
  fractionalSecondDigits: 2,
});

function entry({ name, at }: StartedSound): HTMLElement {
  const time = element('time', { className: 'hint' }, CLOCK.format(at));
  return element('li', {}, element('span', {}, name), time);
}

/** Newest first. */
export function soundList(): HTMLElement {
  const list = element('ol', { className: 'sounds', ariaLabel: 'Sounds played', tabIndex: 0 });
  let latest = 0;
  watch('panel:sound', ({ sounds }) => {
    for (const sound of sounds.filter(({ serial }) => serial > latest)) {
      list.prepend(entry(sound));
      latest = sound.serial;
    }
    while (list.children.length > SOUNDS_LISTED) list.lastElementChild?.remove();
  });
  return list;
}
