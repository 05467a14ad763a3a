import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { SAMPLE_RATE, toSamples } from '../../../renderer/kit/audio/samples';
import { until } from './until';

const BYTES_PER_SAMPLE = Float32Array.BYTES_PER_ELEMENT;

const recorders = new Set();

/** What comes out of the tests' private sound server, in the synthesiser's own format. */
class Recorder {
  chunks = [];
  failure;
  parec = spawn('parec', [
    '--device=lilypad.monitor',
    '--format=float32le',
    '--channels=1',
    `--rate=${SAMPLE_RATE}`,
    '--latency-msec=50',
  ]);

  constructor() {
    let stderr = '';
    this.parec.stdout.on('data', (chunk) => this.chunks.push(chunk));
    this.parec.stderr.on('data', (chunk) => (stderr += chunk));
    this.parec.on('error', (error) => (this.failure = error));
    this.parec.on('close', () => (this.failure ??= new Error(`parec stopped: ${stderr}`)));
  }

  /** The present place in the recording, for `since`. */
  mark() {
    if (this.failure) throw this.failure;
    return Math.floor(this.chunks.reduce((sum, { length }) => sum + length, 0) / BYTES_PER_SAMPLE);
  }

  since(mark = 0) {
    const samples = new Float32Array(this.mark());
    Buffer.concat(this.chunks).copy(Buffer.from(samples.buffer));
    return samples.subarray(mark);
  }

  /** Records for this long by the sound server's clock, and returns that part. */
  async next(seconds) {
    const mark = this.mark();
    await until(`${seconds} s of recording`, () => this.mark() >= mark + toSamples(seconds));
    return this.since(mark);
  }

  /** Waits until what was recorded since `mark` passes `test`, and returns it. */
  until(what, test, { mark = this.mark(), patienceMs = undefined } = {}) {
    const listen = async () => {
      await this.next(0.25);
      const samples = this.since(mark);
      return test(samples) && samples;
    };
    return until(what, listen, patienceMs);
  }

  async stop() {
    recorders.delete(this);
    if (this.failure) return;
    this.parec.kill();
    await once(this.parec, 'close');
  }
}

/** Resolves once sound is coming in. The recording is stopped after the test. */
export async function record() {
  // Without it, parec would turn to the sound server of whoever runs the tests.
  if (!process.env.PULSE_SERVER) throw new Error('Run the window tests with: npm test -- window');
  const recorder = new Recorder();
  recorders.add(recorder);
  await until('the recording to start', () => recorder.mark() > 0);
  return recorder;
}

afterEach(() => Promise.all([...recorders].map((recorder) => recorder.stop())));
