import { colord } from 'colord';
import { Slider } from '../controls/slider';
import { TextField } from '../controls/text-field';
import { row } from '../stage/geometry';
import type { Stage } from '../stage/stage';
import type { EditorLayout } from './layout';
import type { Editor, EditorIntention } from './rules/editor';

const CHANNELS = [
  { channel: 'h', label: 'Hue', max: 360 },
  { channel: 's', label: 'Saturation', max: 100 },
  { channel: 'l', label: 'Lightness', max: 100 },
] as const;
const TRACK_STOPS = [0, 1, 2, 3, 4, 5, 6].map((stop) => stop / 6);

function parseHex(text: string): string | undefined {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/i.exec(text.trim())?.[1];
  return digits && colord(`#${digits}`).toHex();
}

/** Returns what shows the colour being edited. */
export function colourPicker(
  stage: Stage<EditorIntention>,
  layout: EditorLayout,
): (editor: Editor) => void {
  const hex = stage.add(
    new TextField({
      id: 'hex',
      rect: layout.hex,
      label: 'Hex colour',
      fontSize: layout.hex.height * 0.34,
      parse: parseHex,
      onChange: (colour) => stage.intend({ type: 'paint', colour }),
    }),
  );
  const sliders = CHANNELS.map(({ channel, label, max }, index) => {
    const slider = new Slider({
      id: label.toLowerCase(),
      rect: row(layout.sliders, index, CHANNELS.length),
      label,
      max,
      onChange: (value) => stage.intend({ type: 'slide', channel, value }),
    });
    return { channel, max, slider: stage.add(slider) };
  });

  return ({ draft, role, hsl }) => {
    hex.setValue(draft[role]);
    for (const { channel, max, slider } of sliders) {
      // The hue's track stays a rainbow even while the colour is a grey.
      const rest = channel === 'h' ? { h: 0, s: 85, l: 58 } : hsl;
      const track = TRACK_STOPS.map((stop) => colord({ ...rest, [channel]: stop * max }).toHex());
      slider.setValue(String(hsl[channel]));
      slider.paint(track, draft[role]);
    }
  };
}
