export interface Progress {
  done: number;
  total: number;
  label: string;
}

/** A line of stderr, for people, and for the panel, which reads it back. */
export function progressLine(share: number, label: string): string {
  return `lilypad: [${String(Math.floor(100 * share)).padStart(3)}%] ${label}`;
}

export function readProgress(line: string): Progress | undefined {
  const [, percent, label] = /^lilypad: \[ *(\d+)%\] (.*)$/.exec(line) ?? [];
  return label === undefined ? undefined : { done: Number(percent), total: 100, label };
}
