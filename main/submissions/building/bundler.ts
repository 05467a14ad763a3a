// The entry of a process of its own, which does one job. A build would otherwise freeze the windows.
import { bundle, startEsbuild } from './bundle';
import type { Job } from './job';

process.parentPort.once('message', ({ data }) => {
  const { wasm, ...job } = data as Job & { wasm: string };
  void startEsbuild(wasm)
    .then(
      () => bundle(job),
      (error: unknown) => ({ cause: String(error) }),
    )
    .then((outcome) => process.parentPort.postMessage(outcome));
});
