import iphones from '../../assets/iphones.json';

export interface Size {
  width: number;
  height: number;
}

/** A portrait screen, in points. */
export interface Device extends Size {
  id: string;
  /** The phones that have this screen; empty for a custom size. */
  models: string[];
  /** Pixels per point. */
  scale: number;
  safeArea: { top: number; bottom: number; left?: number; right?: number };
  cornerRadius: number;
  cutout: (Size & { kind: string; top: number }) | null;
}

export const DEVICES: readonly Device[] = iphones;
