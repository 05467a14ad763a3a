/**
 * Makes `evaluate` on something in the main process wait for its own turn of the event loop.
 * The inspector otherwise interrupts whatever is running, and the answer, which nothing holds until
 * that is over, can be garbage collected.
 */
export function evaluatingInTurn(target) {
  const evaluate = target.evaluate.bind(target);
  target.evaluate = (work, argument) =>
    evaluate(
      new Function(
        '...given',
        `return new Promise((go) => setImmediate(go)).then(() => (${work})(...given))`,
      ),
      argument,
    );
  return target;
}
