/** Just enough Web Audio to see what would be heard. It runs on Jest's fake timers. */
export function installFakeWebAudio() {
  const device = { present: true, contexts: [] as Context[], sources: [] as Source[] };

  class Context {
    state = 'suspended';
    currentTime = 0;
    destination = {};
    onstatechange?: () => void;
    constructor() {
      device.contexts.push(this);
      void this.resume();
    }
    resume() {
      return device.present ? this.become('running') : new Promise(() => undefined);
    }
    suspend() {
      return this.become('suspended');
    }
    async become(state: string) {
      await new Promise((resolve) => setTimeout(resolve, 20));
      if (state === this.state) return;
      this.state = state;
      this.onstatechange?.();
    }
  }

  class Node {
    connected = false;
    gain = { setTargetAtTime() {}, setValueAtTime() {}, cancelScheduledValues() {} };
    connect(next: unknown) {
      this.connected = true;
      return next;
    }
    disconnect() {
      this.connected = false;
    }
  }

  class Source extends Node {
    loop = false;
    startS = 0;
    stopS = Infinity;
    onended?: () => void;
    start(atS = 0) {
      this.startS = atS;
      device.sources.push(this);
    }
    stop(atS: number) {
      this.stopS = atS;
    }
  }

  Object.assign(globalThis, {
    AudioContext: Context,
    GainNode: Node,
    WaveShaperNode: Node,
    AudioBufferSourceNode: Source,
    AudioBuffer: class {
      copyToChannel() {}
    },
  });
  return device;
}
