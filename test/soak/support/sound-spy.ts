/** Runs in each page before its own code, and reports a late effect or a second tune as an error. */
export function spyOnSound() {
  /** The kit lets an effect wait half a second for the device to wake. */
  const LATE_MS = 750;
  const { prototype } = AudioBufferSourceNode;
  const { start } = prototype;
  const { stop } = AudioScheduledSourceNode.prototype;
  const tunesEndS = new Map();
  const complain = (fault) => reportError(new Error(fault));

  // Effects are asked for in frames, and each frame begins by cancelling its request.
  let lastFrameMs = -Infinity;
  const cancel = cancelAnimationFrame.bind(window);
  window.cancelAnimationFrame = (request) => {
    lastFrameMs = Infinity;
    queueMicrotask(() => (lastFrameMs = performance.now()));
    cancel(request);
  };

  prototype.start = function (whenS = 0) {
    const { currentTime, state } = this.context;
    console.debug(this.loop ? 'tune' : 'effect');
    if (this.loop) {
      const startS = Math.max(whenS, currentTime);
      if ([...tunesEndS.values()].some((endS) => endS > startS)) complain('The music is doubled');
      tunesEndS.set(this, Infinity);
    } else if (state !== 'running' || whenS > currentTime) {
      complain('An effect was queued to play later');
    } else if (performance.now() - lastFrameMs > LATE_MS) {
      complain('An effect started late');
    }
    start.call(this, whenS);
  };
  prototype.stop = function (whenS = 0) {
    if (this.loop) tunesEndS.set(this, whenS);
    stop.call(this, whenS);
  };
}
