import type { Size } from '../../../common/devices/devices';
import type { Rect } from '../../../common/inspection';
import { has, isControl, type Sight } from '../../../common/sight';
import { misfitsAmong } from '../fit';
import { failed, held, unknown, type Outcome } from './recording';

/** Whether every button of a screen is in sight, with none over another. */
export function judgeFit(sight: Sight, view: Rect, { width, height }: Size): Outcome {
  const size = `${width}×${height}`;
  const buttons = sight.elements.filter((each) => isControl(each) && !has(each, 'link'));
  const [worst] = misfitsAmong(buttons, view).sort(
    (a, b) => Number(a.isDoubtful) - Number(b.isDoubtful),
  );
  if (worst)
    return (worst.isDoubtful ? unknown : failed)(`On ${size}, ${worst.says}.`, {
      boxes: worst.boxes,
    });
  const doubt = sight.unseen[0]?.why ?? (buttons.length === 0 ? 'No button was found.' : undefined);
  return doubt
    ? unknown(`On ${size}: ${doubt}`, { boxes: buttons })
    : held(`On ${size}, every button is on screen and none overlap.`, { boxes: buttons });
}
