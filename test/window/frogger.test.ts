import { launch } from './support/app';
import { cars, frogRow, QUIET_STREET, startRound, win, within } from './support/frogger';
import { centre, find } from './support/phone';
import { sleep, until } from './support/until';

const buttons = ({ elements }) => elements.filter(({ role }) => role === 'button');

describe.each(['canvas', 'webgl'])('Frogger under %s', (renderer) => {
  test('is won by tapping across the street, and returns to its menu', async () => {
    const { phone } = await launch(['--renderer', renderer, ...QUIET_STREET]);
    const menu = await phone.inspect();
    expect(menu).toMatchObject({ game: 'frogger', renderer, musicPlaying: false, sounds: [] });
    expect(buttons(menu).map(({ id, label }) => [id, label])).toEqual([
      ['play', 'Play'],
      ['play-music', 'Play Music'],
      ['stop-music', 'Stop Music'],
    ]);

    const round = await startRound(phone);
    expect(cars(round).length).toBeGreaterThan(0);
    expect(frogRow(round)).toBe(0);
    const picture = await phone.picture();
    const [red, green, blue] = picture.at({ x: 30, y: centre(find(round, 'sidewalk-start')).y });
    expect(red > green && green > blue).toBe(true);
    const frog = picture.at(centre(find(round, 'frog')));
    expect(Math.max(...frog)).toBe(frog[1]);

    await win(phone);
    const won = await phone.until('the title', (inspection) => find(inspection, 'title'));
    expect(find(won, 'title').label).toBe('You Win!');
    await phone.scene('menu');
  });

  test('is lost by standing in a lane, where the dead frog shows first', async () => {
    const { phone } = await launch(['--renderer', renderer, '--speed', 'fast', '--seed', '1']);
    await startRound(phone);
    // Watched from inside the page, so that a slow test cannot miss the moment.
    const death = phone.page.waitForFunction(() => {
      const inspection = window.lilypad.inspect();
      return inspection.elements.some(({ state }) => state === 'dead') && inspection;
    });
    await phone.tap('up');
    const dead = await (await death).jsonValue();
    expect(dead.scene).toBe('game');
    const frog = find(dead, 'frog');
    const touching = (car) =>
      Math.abs(centre(car).x - centre(frog).x) < (car.width + frog.width) / 2 &&
      Math.abs(centre(car).y - centre(frog).y) < (car.height + frog.height) / 2;
    expect(cars(dead).filter(touching)).not.toEqual([]);

    const lost = await phone.scene('lose');
    expect(find(lost, 'title').label).toBe('You Lose');
    await phone.minimise();
    await phone.until('the menu, even while minimised', ({ scene }) => scene === 'menu');
  });
});

test('buttons, keys and swipes all hop, none is lost, and the edges hold', async () => {
  const { phone } = await launch(['--device', 'SE', '--speed', '0.5', '--interval', '600']);
  await startRound(phone);
  await phone.until('an empty street', (inspection) => cars(inspection).length === 0);
  const frogIsAt = (column, row) =>
    phone.until(`the frog at ${column}, ${row}`, (inspection) => {
      const x = centre(find(inspection, 'frog')).x;
      return Math.abs(x - ((column + 0.5) * 375) / 7) < 1 && frogRow(inspection) === row;
    });

  await phone.tap('up', 'up', 'left', 'down');
  await frogIsAt(2, 1);
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowDown']) {
    await phone.press(key);
  }
  await frogIsAt(3, 2);
  for (const key of ['w', 'w', 'd', 'd', 'a', 's']) await phone.press(key);
  await frogIsAt(4, 3);
  await phone.swipe({ x: 200, y: 200 }, { x: 260, y: 210 });
  await frogIsAt(5, 3);
  await phone.swipe({ x: 200, y: 200 }, { x: 190, y: 260 });
  await frogIsAt(5, 2);
  await phone.tap('right', 'right', 'right', 'down', 'down', 'down', 'down', 'left', 'left', 'up');
  await frogIsAt(4, 1);
});

test('cars drive their lane’s way, and wait while the window is minimised', async () => {
  const { phone } = await launch(['--speed', 'slow', '--interval', '0.5']);
  const before = await startRound(phone);
  const [first] = cars(before).slice(-1);
  const after = await phone.until(
    'movement',
    (now) => Math.abs(find(now, first.id).x - first.x) > 4,
  );
  for (const lane of [0, 1, 2, 3]) {
    const ways = cars(before)
      .filter((car) => within(find(before, `lane-${lane}`), car) && find(after, car.id))
      .map((car) => Math.sign(find(after, car.id).x - car.x));
    expect(new Set(ways)).toEqual(new Set([lane % 2 ? 1 : -1]));
  }

  await phone.minimise();
  const later = await until('traffic to stop', async () => {
    const earlier = JSON.stringify(cars(await phone.inspect()));
    await sleep(400);
    const now = await phone.inspect();
    return JSON.stringify(cars(now)) === earlier && now;
  });
  await phone.restore();
  await phone.until('traffic to go on', (now) => cars(now)[0].x !== cars(later)[0].x);
});
