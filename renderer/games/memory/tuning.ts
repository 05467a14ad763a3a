export const ICON_COUNT = 6;

export const TIMING = {
  /** The quiet before a showing. */
  leadInMs: 800,
  /** One flash and the gap after it, for a sequence of one; each further icon takes off `quickening`. */
  slowestBeatMs: 760,
  quickeningMs: 24,
  fastestBeatMs: 400,
  /** The rest of the beat is dark, so the same icon twice is clearly two flashes. */
  litShare: 0.64,
  correctFlashMs: 300,
  /** The alarmed icon and the graphic of the loss are on show this long. */
  lossMs: 1800,
};
