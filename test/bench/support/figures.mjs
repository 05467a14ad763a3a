export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}

/** The median of each named number. */
export function medians(samples) {
  const names = Object.keys(samples[0]);
  return Object.fromEntries(names.map((name) => [name, median(samples.map((one) => one[name]))]));
}

export function amount(value, unit) {
  return `${value.toFixed(value < 100 ? 1 : 0)}${unit}`;
}

/** A row for a figure that should be at most `limit` times a baseline's. */
export function against(what, value, unit, [name, baseline], limit) {
  const ratio = value / baseline;
  return {
    what,
    figure: `${amount(value, unit)}, ${ratio.toFixed(2)}x ${name} (${amount(baseline, unit)})`,
    target: `at most ${limit}x`,
    met: ratio <= limit,
  };
}

/** A row with no target is there for scale. */
export function printRow(renderer, { what, figure, target, met }) {
  const verdict = target ? `${met ? 'met   ' : 'MISSED'} ${target}` : '';
  console.log(`${renderer.padEnd(7)} ${what.padEnd(34)} ${figure.padEnd(42)} ${verdict}`.trimEnd());
}
