import type { Problem } from '../../common/problems';

const MOST_PROBLEMS = 200;
const LONGEST_MESSAGE = 400;

const shortened = (text: string): string =>
  text.length > LONGEST_MESSAGE ? `${text.slice(0, LONGEST_MESSAGE).toWellFormed()}…` : text;

/** What has gone wrong for a page. A page can make any number of them, so the list is bounded. */
export function withProblem(problems: readonly Problem[], problem: Problem): readonly Problem[] {
  const { kind } = problem;
  const message = shortened(problem.message);
  const address = problem.address && shortened(problem.address);
  const known = problems.some((other) => other.kind === kind && other.message === message);
  // By kind, so that a flood of errors cannot hide a blocked request.
  const full = problems.filter((other) => other.kind === kind).length >= MOST_PROBLEMS;
  return known || full ? problems : [...problems, { ...problem, message, address }];
}
