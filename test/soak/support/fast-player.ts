/**
 * Runs in the page. Plays whole rounds of any built-in game, badly, from its menu and back to it,
 * on a clock that leaps at each frame. Returns how often each ending was seen.
 */
export async function playRounds(rounds) {
  // A longer leap in play would count as a stall, and be dropped.
  const LEAP_MS = { inPlay: 240, elsewhere: 1000 };
  const ENDINGS = ['win', 'lose', 'game-over'];
  const clock = (window.fastClock ??= { nowMs: 0, leapMs: 0 });
  if (!clock.nextFrame) {
    clock.nextFrame = requestAnimationFrame.bind(window);
    window.requestAnimationFrame = (frame) =>
      clock.nextFrame((realMs) =>
        frame((clock.nowMs = Math.max(realMs, clock.nowMs + clock.leapMs))),
      );
  }
  const click = (...ids) =>
    ids
      .map((id) => document.getElementById(id))
      .find(Boolean)
      ?.click();

  const endings = {};
  for (let played = 0, last; ; await new Promise(clock.nextFrame)) {
    const { scene } = window.lilypad.inspect();
    clock.leapMs = scene === 'game' ? LEAP_MS.inPlay : LEAP_MS.elsewhere;
    if (scene !== last && ENDINGS.includes(scene)) {
      endings[scene] = (endings[scene] ?? 0) + 1;
      played++;
    }
    last = scene;
    if (scene === 'menu' && played >= rounds) return endings;
    if (scene === 'game') click('icon-0', 'up');
    else click('exit', 'start', 'play');
  }
}
