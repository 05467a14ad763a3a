import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PhoneState } from '../../../common/bridge/desk';
import { DEVICES, deviceName, isLaptop, LAPTOP } from '../../../common/devices/devices';
import { findDevice } from '../../../common/devices/names';
import * as actions from '../actions';
import { chooseAttempt } from '../model/deciding';
import { current, discreet, nameOf, type Desk } from '../model/desk';
import { Button } from '../parts/button';
import { useBounds } from '../parts/hooks';
import { Picker } from '../parts/picker';
import { act, ask } from '../store';

const RIM_PX = 6;

const DOINGS: Record<PhoneState['doing'], string> = {
  opening: '',
  running: '',
  replaying: 'Playing up to that moment…',
  held: 'Held at that moment. Tap it to play on.',
  resting: 'Paused for the check. Point at it to play.',
  hung: 'Not responding. R restarts it.',
  crashed: 'It crashed. R restarts it.',
};

const LAPTOP_DOINGS: typeof DOINGS = {
  ...DOINGS,
  held: 'Held at that moment. Click it to play on.',
};

/** The phone's screen is a view of its own, which the main process lays over the place kept here. */
export function PhoneStage({ desk, phone }: { desk: Desk; phone: PhoneState }): JSX.Element {
  const [stage, room] = useBounds<HTMLDivElement>();
  const { student } = current(desk);
  const { attempts = [] } = student;
  const onLaptop = isLaptop({ id: phone.device });
  const device = onLaptop ? LAPTOP : findDevice(phone.device);
  const fit = (side: 'width' | 'height'): number => (room[side] - 2 * RIM_PX) / device[side];
  const scale = Math.floor(100 * Math.min(1, fit('width'), fit('height'))) / 100;
  const [width, height] = [Math.round(device.width * scale), Math.round(device.height * scale)];
  const x = Math.round(room.x + (room.width - width) / 2);
  const y = Math.round(room.y + (room.height - height) / 2);
  const isClear = scale > 0 && !desk.sheet;
  useLayoutEffect(() => {
    void ask('desk:screen', isClear ? { x, y, scale } : null);
  }, [isClear, x, y, scale]);

  const isTheirs = phone.key === student.key;
  const doing = phone.whyStopped
    ? `${phone.whyStopped} R restarts it.`
    : (onLaptop ? LAPTOP_DOINGS : DOINGS)[phone.doing];
  const news = phone.playing ? 'The game has the keys. Esc takes them back.' : isTheirs && doing;
  const details = [!desk.place.hidesNames && student.id, student.late && 'Handed in late'];
  return (
    <section
      class="phone-stage"
      aria-label="The game"
      data-doing={isTheirs ? phone.doing : 'opening'}
    >
      <header>
        <h1>
          <bdi>{nameOf(desk, student)}</bdi>
        </h1>
        <p class={news ? 'news' : 'hint'}>{news || details.filter(Boolean).join(' · ')}</p>
      </header>
      <div ref={stage} class="stage">
        {scale > 0 && (
          <div
            class={phone.playing ? 'handset playing' : 'handset'}
            style={{
              left: `${x - room.x - RIM_PX}px`,
              top: `${y - room.y - RIM_PX}px`,
              width: `${width + 2 * RIM_PX}px`,
              height: `${height + 2 * RIM_PX}px`,
              borderRadius: `${device.cornerRadius * scale + RIM_PX}px`,
            }}
          >
            {isClear && <i class="spinner" />}
          </div>
        )}
      </div>
      {attempts.length > 1 && (
        <Picker
          label="The attempt that counts"
          value={attempts.find(({ counts }) => counts)?.id}
          options={attempts.map(({ id, label }, index) => [
            id,
            `Attempt ${attempts.length - index} of ${attempts.length}: ${discreet(desk, label)}`,
          ])}
          onPick={(id) => act(chooseAttempt(id))}
        />
      )}
      {isTheirs && phone.pages.length > 1 && (
        <Picker
          label="Page"
          value={phone.page}
          options={phone.pages.map((page) => [page, discreet(desk, page)])}
          onPick={(page) => ask('desk:page', page)}
        />
      )}
      <footer>
        {onLaptop ? (
          <p class="hint">Click the game to give it the keys.</p>
        ) : (
          <Picker
            label="iPhone"
            value={device.id}
            options={[...new Map([...DEVICES, device].map((each) => [each.id, deviceName(each)]))]}
            onPick={(id) => ask('desk:device', id)}
          />
        )}
        <Button
          look="quiet"
          icon="restart"
          label="Restart the game"
          shortcut="R"
          onClick={() => act(actions.restart)}
        />
        <Button
          look="quiet"
          icon={phone.muted ? 'muted' : 'sound'}
          label="Mute"
          shortcut="M"
          pressed={phone.muted}
          onClick={() => act(actions.toggleSound)}
        />
        <Button
          look="quiet"
          icon="keyboard"
          label="Give the game the keyboard"
          shortcut="P"
          pressed={phone.playing}
          onClick={() => act(actions.play)}
        />
        <Button
          look="quiet"
          icon="camera"
          label="Attach this picture to the line"
          shortcut="T"
          onClick={() => act(actions.takePicture)}
        />
      </footer>
    </section>
  );
}
