import type { Adapter, Advice, Lms } from './adapter';
import { blackboard } from './blackboard';
import { brightspace } from './brightspace';
import { canvas } from './canvas';
import { gradescope } from './gradescope';
import { moodle } from './moodle';

/** In the order in which they are tried. Canvas's file names are the least distinctive. */
export const ADAPTERS: Record<Lms, Adapter> = {
  Gradescope: gradescope,
  Moodle: moodle,
  Blackboard: blackboard,
  Brightspace: brightspace,
  Canvas: canvas,
};

export function adviceFor(lms: Lms): Advice {
  return ADAPTERS[lms].advice;
}
