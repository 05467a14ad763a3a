import { Animator } from '../../../../../renderer/kit/motion/animator';
import { chain } from '../../../../../renderer/kit/motion/chain';
import { linear } from '../../../../../renderer/kit/motion/ease';

const SLIDE = chain({ x: 0 }, { to: { x: 10 }, ms: 100, ease: linear });

function play({ reduced = false, entrance = true } = {}) {
  const animator = new Animator(() => reduced);
  const seen = [];
  const onEnd = () => seen.push('end');
  animator.play(SLIDE, ({ x }) => seen.push(x), { startMs: 1000, entrance, onEnd });
  return { animator, seen };
}

test('a motion plays from its cue, ends once, and then costs nothing', () => {
  const { animator, seen } = play();
  for (const timeMs of [990, 1050]) animator.show(timeMs);
  expect(animator).toMatchObject({ busy: true, entering: true });
  for (const timeMs of [1130, 1200]) animator.show(timeMs);
  expect(seen).toEqual([0, 5, 10, 'end']);
  expect(animator).toMatchObject({ busy: false, entering: false });
});

test('an effect does not hold up the entrance', () => {
  expect(play({ entrance: false }).animator).toMatchObject({ busy: true, entering: false });
});

test('with reduced motion, only the end is shown', () => {
  const { animator, seen } = play({ reduced: true });
  animator.show(1000);
  expect(seen).toEqual([10, 'end']);
  expect(animator).toMatchObject({ busy: false, entering: false });
});
