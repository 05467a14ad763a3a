/**
 * A stream is one row's endless loop, a character to a cell and at least 17 long:
 * `=` log (2 to 5), `o` turtle, `d` diving turtle, `ccc` crocodile, `ss` snake, `.` nothing.
 */
export type Stream = [cellsPerSecond: number, pattern: string];

export interface Level {
  /** Multiplies the speed of the road and the river. */
  pace: number;
  /** Multiplies the distance between cars. */
  carSpacing: number;
  /** The median, then the river's five rows toward the homes. */
  streams: [Stream, Stream, Stream, Stream, Stream, Stream];
}

const NO_SNAKES: Stream = [0, '.................'];

const LEVELS: [Level, ...Level[]] = [
  {
    pace: 1,
    carSpacing: 1.25,
    streams: [
      NO_SNAKES,
      [0.9, 'ooo..ooo..ooo..ooo..'],
      [0.7, '====..===..====...'],
      [1.2, '=====..=====..====..'],
      [0.9, 'ooo..ddd..ooo..oo..'],
      [0.8, '====..====..====..'],
    ],
  },
  {
    pace: 1.12,
    carSpacing: 1.15,
    streams: [
      NO_SNAKES,
      [0.9, 'ooo..ddd..ooo..ooo..'],
      [0.7, '===...===..====...'],
      [1.2, '=====...====...====..'],
      [0.9, 'ooo..ddd..oo...oo..'],
      [0.8, '====..ccc...====..'],
    ],
  },
  {
    pace: 1.24,
    carSpacing: 1.05,
    streams: [
      [0.8, 'ss...............'],
      [0.9, 'ooo..ddd...ooo..oo...'],
      [0.7, '===...===...===...'],
      [1.2, '=====...ccc...====...'],
      [0.9, 'oo...ddd..oo...dd..'],
      [0.8, '====...ccc...===..'],
    ],
  },
  {
    pace: 1.36,
    carSpacing: 1,
    streams: [
      [1, 'ss...............'],
      [0.9, 'ooo...ddd...oo...dd..'],
      [0.7, '===...ccc...==....'],
      [1.2, '====...ccc...====....'],
      [0.9, 'oo...ddd...oo...dd..'],
      [0.8, '===...ccc...===...'],
    ],
  },
  {
    pace: 1.48,
    carSpacing: 0.95,
    streams: [
      [1, 'ss........ss........'],
      [0.9, 'oo...ddd...oo...dd...'],
      [0.7, '==...ccc...===....'],
      [1.2, '====....ccc...===....'],
      [0.9, 'dd...ooo...dd...dd..'],
      [0.8, '===...ccc...ccc...'],
    ],
  },
];

/** Past the table, its last level repeats, this much faster each time. */
const FURTHER_PACE = 0.08;

/** Counted from 1. */
export function levelAt(number: number): Level {
  const listed = LEVELS[number - 1];
  if (listed) return listed;
  const last = LEVELS.at(-1) ?? LEVELS[0];
  return { ...last, pace: last.pace + FURTHER_PACE * (number - LEVELS.length) };
}
