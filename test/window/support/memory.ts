import { find } from './phone';

/** From the menu to the first showing. Icons are noted inside the page, so none is missed. */
export async function startGame(phone, name) {
  await phone.page.evaluate(() => {
    if (window.flashes) return;
    window.flashes = [];
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        if (target.dataset.state === 'lit') window.flashes.push(target.id);
      }
    }).observe(document.body, { subtree: true, attributeFilter: ['data-state'] });
  });
  await phone.tap('play');
  await phone.scene('name');
  if (name !== undefined) await phone.page.locator('#name').fill(name);
  await phone.press('Enter');
  return phone.scene('game');
}

/** Waits out a showing, and returns the ids of the icons that flashed in it. */
export async function watch(phone) {
  const { elements } = await phone.until(
    'the player’s turn',
    (inspection) => inspection.settled && find(inspection, 'status')?.state === 'your-turn',
  );
  const length = Number(find({ elements }, 'round').label) + 1;
  return phone.page.evaluate((length) => window.flashes.slice(-length), length);
}

export async function playRound(phone) {
  const sequence = await watch(phone);
  await phone.tap(...sequence);
  await phone.until('the round', (now) => find(now, 'round').label === String(sequence.length));
  return sequence;
}

/** Returns the id of the icon tapped, as soon as it has been. */
export async function tapWrong(phone) {
  const [first] = await watch(phone);
  const wrong = first === 'icon-0' ? 'icon-1' : 'icon-0';
  await phone.tap(wrong);
  return wrong;
}
