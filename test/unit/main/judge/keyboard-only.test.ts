import { observeKeyboardOnly } from '../../../../main/judge/keyboard-only';
import { signatureOf } from '../../../../main/judge/screens';
import { sprite, traceOf } from './traces';

const PAUSED = { ...sprite('words', 0), role: 'text', label: 'Paused', fontSize: 30 };
const [street, paused] = [[], [PAUSED]].map((elements) => ({
  name: 'Street',
  signature: signatureOf({ scene: '', elements }),
  exits: ['pause'],
}));
const play = (after = [sprite('frog', 0)]) => ({
  trace: traceOf((ms) => [sprite('car', ms / 10), ...(ms > 1000 ? after : [sprite('frog', 0)])]),
  fromMs: 500,
});
const [idle, hop] = [play(), play([sprite('frog', 40)])];
const rules = (keys, ...touched) =>
  observeKeyboardOnly({ idle, keys, fingers: touched.map((each) => [each, idle]) }, street, [
    street,
    paused,
  ]).map(({ rule }) => rule);

test('a screen that answers keys and no finger is at fault, whatever moves by itself', () => {
  expect(rules(hop, play())).toEqual(['keyboard-only']);
});

test.each([
  ['nothing answers', play(), [play()]],
  ['a finger is answered', hop, [hop]],
  ['only an early finger is answered', hop, [play(), hop]],
  ['a finger changes only the picture', hop, [{ ...play(), picture: 'other' }]],
  [
    'not every button was tried',
    hop,
    [{ ...idle, trace: { frames: idle.trace.frames.slice(0, 5) } }],
  ],
  ['the key is a shortcut to another screen', play([PAUSED]), [play()]],
])('it is not when %s', (_, keys, touched) => expect(rules(keys, ...touched)).toEqual([]));
