import type { Rect } from './inspection';

/** The worst comes first. Only faults fail a check. */
export const SEVERITIES = ['fault', 'warning', 'not-checked'] as const;

export type Severity = (typeof SEVERITIES)[number];

/** Part of report.json, which outside scripts rely on: add, never change. */
export interface Finding {
  rule: string;
  severity: Severity;
  element?: string;
  message: string;
  /** What to outline on the picture, in points. */
  bounds?: Rect;
  /** For `blocked-request`, what was asked for. */
  address?: string;
}
