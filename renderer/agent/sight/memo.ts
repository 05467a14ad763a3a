/** What has been worked out in the present look. Undefined between looks, when the page may change. */
let answers: Map<object, Map<unknown, unknown>> | undefined;

/** The page stands still while `look` runs, so nothing about it is worked out twice. */
export function inOneLook<Result>(look: () => Result): Result {
  answers = new Map();
  try {
    return look();
  } finally {
    answers = undefined;
  }
}

export function oncePerLook<Args extends [] | [Element], Result>(
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    if (!answers) return work(...args);
    let known = answers.get(work);
    if (!known) answers.set(work, (known = new Map()));
    if (!known.has(args[0])) known.set(args[0], work(...args));
    return known.get(args[0]) as Result;
  };
}
