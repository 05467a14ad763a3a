import { runJob, type RenderJob } from './render-job';

self.onmessage = ({ data }: MessageEvent<RenderJob>): void => {
  const sounds = runJob(data);
  self.postMessage(sounds, { transfer: sounds.map((samples) => samples.buffer) });
};
