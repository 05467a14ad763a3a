/** Maps progress through a step, 0 to 1, to progress of its value. */
export type Ease = (progress: number) => number;

export const linear: Ease = (progress) => progress;
export const easeIn: Ease = (progress) => progress ** 2;
export const easeOut: Ease = (progress) => 1 - (1 - progress) ** 3;
export const easeInOut: Ease = (progress) => (1 - Math.cos(Math.PI * progress)) / 2;
