/** What the phone draws over its page, in points. */
export interface ShellSpec {
  cornerRadius: number;
  cutout: { kind: string; width: number; height: number; top: number } | null;
  homeIndicator: boolean;
}
