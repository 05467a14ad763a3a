import { EventEmitter } from 'node:events';
import { SoundWatch } from '../../../../main/panel/sound-watch';

jest.mock('../../../../main/workbench/station', () => ({ runningIn: ({ match }) => match }));
jest.useFakeTimers();

const emitter = (fields = {}) => Object.assign(new EventEmitter(), fields);

test('a moving or pressing pointer readies the meter, and a resting one lets it sleep', () => {
  const page = emitter({ isDestroyed: () => false, isCurrentlyAudible: () => false });
  const station = { match: emitter({ leader: { page } }), group: emitter() };
  const workbench = emitter({ current: station });
  const watch = new SoundWatch(workbench);
  workbench.emit('open', station);
  station.group.emit('open', { page });
  page.emit('did-navigate');
  const listensAfter = (type, x) => {
    jest.runAllTimers();
    page.emit('before-mouse-event', {}, { type, x, y: 0 });
    return watch.state.source !== null;
  };

  expect(listensAfter('mouseMove', 10)).toBe(true);
  expect(listensAfter('mouseLeave', 10)).toBe(false);
  expect(listensAfter('mouseMove', 10)).toBe(false);
  expect(listensAfter('mouseDown', 10)).toBe(true);
  expect(listensAfter('mouseMove', 11)).toBe(true);
});
