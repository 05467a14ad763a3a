import { app, utilityProcess } from 'electron';
import path from 'node:path';
import type { Job, Outcome } from './job';

const PATIENCE_MINUTES = 5;

export function runBundler(job: Job): Promise<Outcome> {
  const wasm = path.join(app.isPackaged ? process.resourcesPath : __dirname, 'esbuild.wasm');
  const child = utilityProcess.fork(path.join(__dirname, 'bundler.js'), [], { stdio: 'ignore' });
  return new Promise((resolve) => {
    const end = (outcome: Outcome): void => {
      clearTimeout(timer);
      resolve(outcome);
      child.kill();
    };
    const late = { cause: `the build took over ${PATIENCE_MINUTES} minutes` };
    const timer = setTimeout(() => end(late), PATIENCE_MINUTES * 60_000);
    child.once('message', end);
    child.once('exit', (status) => end({ cause: `the bundler stopped with status ${status}` }));
    child.postMessage({ ...job, wasm });
  });
}
