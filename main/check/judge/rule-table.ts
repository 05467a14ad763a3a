import type { Finding } from '../../bridge/findings';

/** What each rule asks for. The names go into report.json: add, never change. */
export const RULES = {
  'off-screen': 'Every control and text is wholly on the screen.',
  'outside-safe-area': 'Controls and text keep clear of the status bar, cutout and home indicator.',
  overlap: 'No control or text lies over another.',
  'label-overflow': 'A label fits inside its button.',
  'small-target': 'A control is at least 44 pt each way.',
  'small-text': 'Text is at least 11 pt.',
  'stretched-art': 'Art keeps its proportions.',
  'screen-not-filled': 'The game reaches every edge of the screen.',
  'blank-picture': 'Something is drawn.',
  'page-error': 'The page runs without an error.',
  'scene-hangs': 'Every scene settles, answers its taps and leads on to the next.',
  'silent-effect': 'Each sound effect can be heard.',
  'same-sound': 'Each sound effect differs from the others in its game.',
  'silent-music': 'Music can be heard after it is started.',
  'unwanted-sound': 'Nothing can be heard after the music is stopped.',
  clipping: 'Sound stays below full scale, where it would distort.',
} as const;

export type RuleName = keyof typeof RULES;

export function describeRule(rule: string): string | undefined {
  return Object.hasOwn(RULES, rule) ? RULES[rule as RuleName] : undefined;
}

export function fault(
  rule: RuleName,
  message: string,
  where: Pick<Finding, 'element' | 'bounds'> = {},
): Finding {
  return { rule, severity: 'fault', ...where, message };
}
