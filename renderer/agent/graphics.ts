import { wrap } from './patch';

/** Every iPhone and laptop has a GPU, so an engine that turns down WebGL in software, as PixiJS 5 does, gets it. */
export function alwaysOfferWebGl(): void {
  wrap(HTMLCanvasElement.prototype, 'getContext', (_canvas, [kind, options], getContext) => {
    const asked = options as WebGLContextAttributes | null | undefined;
    return getContext(
      kind,
      asked?.failIfMajorPerformanceCaveat
        ? { ...asked, failIfMajorPerformanceCaveat: false }
        : asked,
    );
  });
}
