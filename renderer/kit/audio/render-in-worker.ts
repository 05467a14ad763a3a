import type { RenderJob } from './render-job';
import type { Samples } from './samples';

/** Keeps synthesis off the page's thread. The worker lives only for this job. */
export async function renderInWorker(job: RenderJob): Promise<Samples[]> {
  const worker = new Worker(new URL('./render-worker.ts', import.meta.url));
  try {
    return await new Promise<Samples[]>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Samples[]>): void => resolve(data);
      worker.onerror = (event): void => reject(new Error(event.message || 'It did not load'));
      worker.postMessage(job);
    });
  } finally {
    worker.terminate();
  }
}
