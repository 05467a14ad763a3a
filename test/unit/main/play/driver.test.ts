import { USUAL_DEVICE } from '../../../../common/devices/devices';
import { Driver } from '../../../../main/play/driver';

jest.mock('electron', () => ({}));

test('the moves of a drag are too far apart for Chromium to drop, however soon the page answers', async () => {
  const movedAt = [];
  const phone = {
    device: USUAL_DEVICE,
    page: { ask: async () => undefined },
    touch: (type) => type === 'mouseMove' && movedAt.push(performance.now()),
  };
  await new Driver(phone).drag([0, 50, 100, 150].map((y) => ({ x: 0, y })));
  expect(movedAt).toHaveLength(3);
  expect(movedAt[1] - movedAt[0]).toBeGreaterThan(5);
  expect(movedAt[2] - movedAt[1]).toBeGreaterThan(5);
});
