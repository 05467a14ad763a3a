import { hear } from './hear';

const READING_SECONDS = 0.05;

/** Chromium's own. Unlike an AnalyserNode it misses no sample, and needs no sound device. */
declare const MediaStreamTrackProcessor: new (options: {
  track: MediaStreamTrack;
  maxBufferSize: number;
}) => { readable: ReadableStream<AudioData> };

function peakOf(data: AudioData): number {
  const samples = new Float32Array(data.numberOfFrames);
  let peak = 0;
  for (let planeIndex = 0; planeIndex < data.numberOfChannels; planeIndex++) {
    data.copyTo(samples, { planeIndex, format: 'f32-planar' });
    for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
  }
  return peak;
}

/** Reports the guest's loudest sample, from 0 to 1, twenty times a second until `signal` aborts. */
export async function followPeaks(
  report: (peak: number) => void,
  signal: AbortSignal,
): Promise<void> {
  const [track] = (await hear()).getAudioTracks();
  if (!track) throw new Error('The capture has no sound.');
  let peak = 0;
  let seconds = 0;
  const write = (data: AudioData): void => {
    peak = Math.max(peak, peakOf(data));
    seconds += data.numberOfFrames / data.sampleRate;
    data.close();
    if (seconds < READING_SECONDS || signal.aborted) return;
    report(peak);
    peak = seconds = 0;
  };
  try {
    const { readable } = new MediaStreamTrackProcessor({ track, maxBufferSize: 100 });
    await readable.pipeTo(new WritableStream({ write }), { signal });
  } finally {
    track.stop();
  }
}
