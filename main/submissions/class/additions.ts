import type { HandIn } from '../../lms/uploads';
import { folded } from '../files';
import { mayHoldGame } from './plain';
import { filesOf, type Part, type Tree } from './tree';

/**
 * An upload with no game in it, such as a forgotten README.pdf, adds to the one before.
 * @param attempts The latest is first.
 */
export async function withEarlierFiles(tree: Tree, attempts: HandIn[]): Promise<HandIn[]> {
  const whole: HandIn[] = [];
  for (const attempt of attempts.toReversed()) {
    const [earlier] = whole;
    const isAddition = earlier && !(await holdsGame(tree, attempt.parts));
    const parts = isAddition
      ? await latestOfEach(tree, [attempt.parts, earlier.parts])
      : attempt.parts;
    whole.unshift({ ...attempt, parts });
  }
  return whole;
}

async function holdsGame(tree: Tree, parts: Part[]): Promise<boolean> {
  for (const part of parts) if (await mayHoldGame(tree, part)) return true;
  return false;
}

async function latestOfEach(tree: Tree, uploads: Part[][]): Promise<Part[]> {
  const files = new Map<string, Part>();
  for (const parts of uploads) {
    for await (const file of filesOf(tree, parts)) {
      if (!files.has(folded(file.name))) files.set(folded(file.name), file);
    }
  }
  return [...files.values()];
}
