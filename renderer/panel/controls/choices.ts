import { element, type Control } from './dom';

export interface Option {
  id: string;
  name: string;
}

export interface Segments extends Control<string | undefined> {
  offer(available: (id: string) => boolean): void;
}

/** Radio buttons underneath, which brings the arrow keys. */
export function segments(label: string, options: Option[], choose: (id: string) => void): Segments {
  const group = element('div', { className: 'segments', role: 'radiogroup', ariaLabel: label });
  const radios = options.map(({ id, name }) => {
    const radio = element('input', { type: 'radio', name: label, value: id });
    radio.addEventListener('change', () => choose(id));
    group.append(element('label', {}, radio, name));
    return radio;
  });
  return {
    element: group,
    show: (id) => radios.forEach((radio) => (radio.checked = radio.value === id)),
    offer: (available) => radios.forEach((radio) => (radio.disabled = !available(radio.value))),
  };
}

export function popUp(
  label: string,
  choose: (id: string) => void,
): Control<{ options: Option[]; chosen: string }> {
  const select = element('select', { ariaLabel: label, onchange: () => choose(select.value) });
  let listed = '';
  return {
    element: select,
    show({ options, chosen }) {
      // Touching the options would close the list if it were open.
      if (JSON.stringify(options) !== listed)
        select.replaceChildren(...options.map(({ id, name }) => new Option(name, id)));
      listed = JSON.stringify(options);
      if (select.value !== chosen) select.value = chosen;
    },
  };
}

export function toggle(label: string, note: string, flip: (on: boolean) => void): Control<boolean> {
  const input = element('input', { type: 'checkbox', role: 'switch', ariaLabel: label });
  input.addEventListener('change', () => flip(input.checked));
  const words = [element('span', {}, label), element('span', { className: 'hint' }, note)];
  return {
    element: element('label', { className: 'toggle' }, ...words, input),
    show: (on) => (input.checked = on),
  };
}
